"""Keeps requests on the bot's token under Discord's 50 a second, the most urgent first."""

from __future__ import annotations

import asyncio
import heapq
from enum import IntEnum
from itertools import count

RATE = 35  # a second; with the burst, that leaves room for jitter and for unpaced start-up calls
BURST = 8
# Background edits under way through interactions' tokens, which Discord does not count. When the
# process is short of time, each takes longer and so fewer start, which leaves the time to taps.
PANEL_EDITS = 160
TABLE_EDITS = 48


class Priority(IntEnum):
    """The order in which waiting requests go."""

    PING = 0
    POST = 1
    DELETE = 2
    REFRESH = 3


class RateLimiter:
    """A token bucket with a queue, and the caps on edits that Discord does not count."""

    def __init__(self) -> None:
        self.panel_edits = asyncio.Semaphore(PANEL_EDITS)
        self.table_edits = asyncio.Semaphore(TABLE_EDITS)
        self._allowance = float(BURST)
        self._counted_at = 0.0
        self._waiting: list[tuple[Priority, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._timer: asyncio.TimerHandle | None = None

    async def acquire(self, priority: Priority) -> None:
        """Wait until one request may be sent."""
        ready: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._arrivals), ready))
        if self._timer is None:
            self._release()
        await ready

    def _release(self, earned: float = 0) -> None:
        """`earned` is the allowance that the timer waited for, whatever the clock's rounding."""
        loop = asyncio.get_running_loop()
        accrued = max((loop.time() - self._counted_at) * RATE, earned)
        self._allowance, self._counted_at = min(self._allowance + accrued, BURST), loop.time()
        while self._waiting and self._allowance >= 1:
            *_, ready = heapq.heappop(self._waiting)
            if not ready.done():
                ready.set_result(None)
                self._allowance -= 1
        self._timer = loop.call_later(1 / RATE, self._release, 1) if self._waiting else None
