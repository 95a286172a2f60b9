"""The steps of the tutorial."""

from enum import Enum, auto
from typing import NamedTuple

from engine import Move


class Topic(Enum):
    """What a lesson teaches."""

    FLIPPING = auto()
    RUNS = auto()
    BEATING = auto()
    SCOUTING = auto()
    LONG_RUNS = auto()
    SCORING = auto()
    SCOUT_AND_SHOW = auto()
    EMPTY_HAND = auto()
    FREE_PLAY = auto()


class Lesson(NamedTuple):
    """What the learner is told at one position, and the move that it asks for, if any."""

    topic: Topic
    move: Move | None = None
