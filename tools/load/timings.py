"""Waiting times, kept compactly and summarised for any stretch of a run."""

from array import array
from dataclasses import dataclass, field
from math import inf

import numpy as np


@dataclass
class Timings:
    """When each wait began, and how long it took."""

    _began: array[float] = field(default_factory=lambda: array("d"))
    _waits: array[float] = field(default_factory=lambda: array("d"))

    def add(self, began: float, ended: float) -> None:
        self._began.append(began)
        self._waits.append(ended - began)

    def between(self, start: float = -inf, stop: float = inf) -> list[float]:
        """The waits that began in this stretch, in milliseconds."""
        began, waits = np.array(self._began), np.array(self._waits)
        return [*(waits[(start <= began) & (began < stop)] * 1000).tolist()]


def percentile(waits: list[float], percent: float) -> float | None:
    """None if nothing was measured, so that an idle run cannot pass for a fast one."""
    return round(float(np.percentile(waits, percent, method="higher")), 1) if waits else None
