"""Moves and their notation. Positions count from 0 in code and from 1 in text."""

import re
from enum import Enum
from typing import NamedTuple


class End(Enum):
    """An end of the set on the table."""

    LEFT = "left"
    RIGHT = "right"


class Scout(NamedTuple):
    """Take the table's card at `end`, turn it over if `flipped`, and make it position `slot`."""

    end: End
    flipped: bool
    slot: int

    def __str__(self) -> str:
        return f"scout {self.end.value}{' flipped' if self.flipped else ''} {self.slot + 1}"


class Show(NamedTuple):
    """Show `hand[start:stop]`."""

    start: int
    stop: int

    def __str__(self) -> str:
        first = self.start + 1
        return f"show {first}" if first == self.stop else f"show {first}-{self.stop}"


class Move(NamedTuple):
    """A scout, a show, or both, in which case the show's positions are those after the scout.

    The two moves with neither are `KEEP` and `FLIP`.
    """

    scout: Scout | None = None
    show: Show | None = None
    flip: bool = False

    def __str__(self) -> str:
        words = " ".join(str(part) for part in (self.scout, self.show) if part)
        return words or ("flip" if self.flip else "keep")


KEEP = Move()
FLIP = Move(flip=True)


class UnreadableMoveError(ValueError):
    """The text is not a move in any position."""


_POSITION = "([1-9][0-9]{0,2})"
_NOTATION = re.compile(
    f"(?:scout (left|right) (flipped )?{_POSITION} )?(?:show {_POSITION}(?: ?- ?{_POSITION})? )?"
)


def parse_move(text: str) -> Move:
    """Read what `str(move)` writes, in any case and spacing. Legality is left unchecked.

    >>> print(parse_move("Scout  left 3 show 2-4"))
    scout left 3 show 2-4
    """
    words = " ".join(text.lower().split())
    if words in ("keep", "flip"):
        return FLIP if words == "flip" else KEEP
    if match := _NOTATION.fullmatch(words + " "):
        end, flipped, slot, first, last = match.groups()
        scout = Scout(End(end), bool(flipped), int(slot) - 1) if end else None
        show = Show(int(first) - 1, int(last or first)) if first else None
        if show is None or show.start < show.stop:
            return Move(scout, show)
    raise UnreadableMoveError(
        f"{text[:60]!r} is not a move; try 'keep', 'flip', 'show 4-6' or 'scout left flipped 3'"
    )
