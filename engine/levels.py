"""The computer players' levels, apart from `engine.ai` so that naming one loads no player."""

from enum import StrEnum


class Level(StrEnum):
    """How well a computer player plays, weakest first."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EXPERT = "expert"
