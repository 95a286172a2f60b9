"""What a review finds."""

from __future__ import annotations

from typing import NamedTuple

from engine import Move, Observation

REVIEWED = 3  # decisions in one review


class Decision(NamedTuple):
    """One of a player's moves, beside the expert's from the same observation."""

    turn: int  # the number of moves before it
    observation: Observation
    made: Move
    best: Move
    cost: float  # in points
