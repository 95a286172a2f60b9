"""A move that is half chosen. It travels in the buttons' ids and costs nothing until confirmed."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from engine import End, IllegalMoveError, Move, Observation, Scout, Show

CARDS_A_PAGE = 15
SLOTS_A_PAGE = 24


class Selection(NamedTuple):
    """Everything counts from 1, and 0 is "not chosen"."""

    end: int = 0  # left, then right
    flipped: int = 0
    slot: int = 0
    first: int = 0  # the card tapped
    last: int = 0  # set once exactly `first` to `last` is meant
    page: int = 0

    @classmethod
    def of(cls, move: Move) -> Selection:
        """The selection whose green button makes `move`."""
        if not (move.scout or move.show):
            return cls(flipped=int(move.flip), slot=1)  # with no end, a slot means this choice
        chosen = cls()
        if scout := move.scout:
            chosen = cls(1 if scout.end is End.LEFT else 2, int(scout.flipped)).into(scout.slot)
        if show := move.show:
            page = show.start // CARDS_A_PAGE
            chosen = chosen._replace(first=show.start + 1, last=show.stop, page=page)
        return chosen

    def __str__(self) -> str:
        return "{}.{}.{}.{}.{}.{}".format(*self)

    @property
    def scout(self) -> Scout | None:
        """The scout so far, which goes in the first slot until one is chosen."""
        if not self.end:
            return None
        return Scout(
            End.LEFT if self.end == 1 else End.RIGHT, bool(self.flipped), max(self.slot - 1, 0)
        )

    def into(self, slot: int) -> Selection:
        return Selection(self.end, self.flipped, slot + 1, page=slot // CARDS_A_PAGE)

    def fits(self, seen: Observation) -> bool:
        """Whether the seat's own buttons could have led here."""
        try:
            if scout := self.scout:
                seen.check(Move(scout))
        except IllegalMoveError:
            return False
        return not self.first or bool(self.offered(seen.shows(self.scout)))

    def offered(self, shows: Collection[Show]) -> list[Show]:
        """Those of the legal `shows` that the tapped cards point to."""
        if self.last:
            return [show for show in shows if show == (self.first - 1, self.last)]
        return [show for show in shows if show.start < self.first <= show.stop]

    def tapping(self, card: int, shows: Collection[Show]) -> Selection:
        """After a tap on `card`: the stretch out to it if that is a legal set, else a new start."""
        first, last = min(self.first, card), max(self.first, self.last, card)
        if self.first == card and self.last in (0, card):
            # A second tap narrows to that card alone; a third, or a pointless second, lets go.
            alone = not self.last and (card - 1, card) in shows and len(self.offered(shows)) > 1
            return self._replace(last=card) if alone else self._replace(first=0, last=0)
        if self.first and (first, last) != (self.first, self.last) and (first - 1, last) in shows:
            return self._replace(first=first, last=last)
        return self._replace(first=card, last=0)

    def leads_to(self, move: Move) -> bool:
        goal = Selection.of(move)
        return (
            (not self.end or self[:2] == goal[:2])
            and self.slot in (0, goal.slot)
            and (not self.first or (self[:3] == goal[:3] and goal.first <= self.first <= goal.last))
        )
