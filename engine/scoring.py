"""How rounds end and what they score."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple


class Ending(Enum):
    """How a round ended."""

    EMPTY_HAND = 1
    UNBEATEN = 2
    MOVE_LIMIT = 3


def tally(captured: int, chips: int, hand: int, waived: bool) -> int:
    return captured + chips - (0 if waived else hand)


class Score(NamedTuple):
    """One seat's round. `hand` is the cards left, which cost nothing if `waived`."""

    captured: int
    chips: int
    hand: int
    waived: bool

    @property
    def points(self) -> int:
        return tally(*self)


class RoundResult(NamedTuple):
    """`ender` emptied their hand or went unbeaten; at the move limit there is none."""

    ending: Ending
    ender: int | None
    scores: tuple[Score, ...]


def add_up(results: Sequence[RoundResult], players: int) -> tuple[int, ...]:
    """Each seat's total over the finished rounds."""
    return tuple(sum(result.scores[seat].points for result in results) for seat in range(players))


def leaders(totals: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))


def places(totals: Sequence[int]) -> tuple[int, ...]:
    """By seat, counting from 1. Equal totals share a place."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)
