"""What all computer players have in common."""

from random import Random
from typing import NamedTuple, Protocol

from engine.moves import Move
from engine.observation import Observation


class Player(Protocol):
    """Anything that can choose a move from an observation."""

    def choose(self, observation: Observation) -> Move:
        """A legal move. Raises `ValueError` if the observing seat has none to make."""


class Advice(NamedTuple):
    """A move, and the lead over the other players' mean that it should bring in this round."""

    move: Move
    points: float


def require_turn(observation: Observation) -> int:
    """The observing seat. Raises `ValueError` unless it has a move to make."""
    if observation.seat is None or observation.seat not in observation.to_move:
        raise ValueError("this seat has no move to make")
    return observation.seat


def slip(random: Random, noise: float) -> float:
    """A misjudgement. It is bounded, so a weaker player errs but never plays an absurd move."""
    return random.uniform(-noise, noise)
