"""Computer players. They receive observations and nothing else."""

from __future__ import annotations

from random import Random
from typing import Protocol

from engine.ai.heuristic import Heuristic
from engine.moves import Move
from engine.observation import Observation

__all__ = ["LEVELS", "Player", "make_player"]

LEVELS = ("easy", "normal", "hard", "expert")


class Player(Protocol):
    def choose(self, observation: Observation) -> Move:
        """A legal move. Raises `ValueError` if the observing seat has none to make."""


def make_player(level: str, seed: int | None = None) -> Player:
    """A player of that level. A fresh one's choice depends only on `seed` and the observation."""
    if level not in LEVELS:
        raise ValueError(f"the level must be one of {', '.join(LEVELS)}, not {level!r}")
    if level == "easy":
        return Heuristic(Random(seed), foresight=0.4, noise=0.8)
    return Heuristic(Random(seed), foresight=1.0, noise=0.02)
