"""A move that is half chosen. It travels in the buttons' ids and costs nothing until confirmed.

In an id it is six numbers that count from 1, with 0 for "not chosen": the table's end, whether its
card is flipped, the slot, the first and the last card, and then the page, which counts from 0.
"""

from collections.abc import Collection
from dataclasses import dataclass

from bot.screens.custom_id import Fields, read_number
from engine import FLIP, KEEP, End, IllegalMoveError, Move, Observation, Scout, Show

_ENDS = (End.LEFT, End.RIGHT)


@dataclass(frozen=True, slots=True)
class ChoosingShow:
    """Looking at the hand, either as it is or as it would be after `scout`."""

    scout: Scout | None = None
    cards: int | Show | None = None  # one tapped card's place in the hand, or exactly this stretch
    page: int = 0

    def __str__(self) -> str:
        scout = "0.0.0"
        if self.scout:
            end, flipped, slot = self.scout
            scout = f"{_ENDS.index(end) + 1}.{flipped:d}.{slot + 1}"
        first = 0 if self.cards is None else self.tapped.start + 1
        last = self.cards.stop if isinstance(self.cards, Show) else 0
        return f"{scout}.{first}.{last}.{self.page}"

    @property
    def tapped(self) -> range:
        """The places of the cards that are chosen."""
        if self.cards is None:
            return range(0)
        if isinstance(self.cards, Show):
            return range(*self.cards)
        return range(self.cards, self.cards + 1)

    def offered(self, shows: Collection[Show]) -> list[Show]:
        """Those of the legal `shows` that the chosen cards point to."""
        if isinstance(self.cards, int):
            return [show for show in shows if show.start <= self.cards < show.stop]
        return [show for show in shows if show == self.cards]

    def tapping(self, place: int, shows: Collection[Show]) -> ChoosingShow:
        """After a tap on a card: the stretch out to it if that is a legal set, else a new start."""
        tapped, alone = self.tapped, Show(place, place + 1)
        cards: int | Show | None = place
        if self.cards in (place, alone):
            # A second tap narrows to that card alone; a third, or a pointless second, lets go.
            narrows = self.cards == place and alone in shows and len(self.offered(shows)) > 1
            cards = alone if narrows else None
        elif tapped and place not in tapped:
            stretch = Show(min(tapped.start, place), max(tapped.stop, place + 1))
            cards = stretch if stretch in shows else place
        return ChoosingShow(self.scout, cards, self.page)

    def fits(self, observation: Observation) -> bool:
        if self.scout and not _may_scout(observation, self.scout):
            return False
        return self.cards is None or bool(self.offered(observation.shows(self.scout)))


@dataclass(frozen=True, slots=True)
class ChoosingSlot:
    """Holding the card from one end of the table, and looking for its place in the hand."""

    end: End
    flipped: bool = False
    page: int = 0

    def __str__(self) -> str:
        return f"{_ENDS.index(self.end) + 1}.{self.flipped:d}.0.0.0.{self.page}"

    def into(self, slot: int) -> Scout:
        return Scout(self.end, self.flipped, slot)

    def fits(self, observation: Observation) -> bool:
        return _may_scout(observation, self.into(0))


@dataclass(frozen=True, slots=True)
class KeepOrFlip:
    """One of the two alone, as a hint leaves it. In an id it is a slot with no end."""

    move: Move

    def __str__(self) -> str:
        return f"0.{self.move.flip:d}.1.0.0.0"

    def fits(self, observation: Observation) -> bool:
        return observation.flipping


# Each can say whether the seat's own buttons could have led to it (`fits`).
Selection = ChoosingShow | ChoosingSlot | KeepOrFlip  # `isinstance` takes no `type` alias

NOTHING_CHOSEN = ChoosingShow()


def selection_for(move: Move) -> Selection:
    """The selection whose green button makes `move`."""
    return ChoosingShow(move.scout, move.show) if move.scout or move.show else KeepOrFlip(move)


def read_selection(fields: Fields) -> Selection:
    end, flipped, slot, first, last, page = fields.several(_small_number, 6, 6)
    if end > len(_ENDS):
        raise ValueError("no such end")
    if slot and not end:
        return KeepOrFlip(FLIP if flipped else KEEP)
    if end and not slot:
        return ChoosingSlot(_ENDS[end - 1], bool(flipped), page)
    scout = Scout(_ENDS[end - 1], bool(flipped), slot - 1) if end else None
    if not first:
        return ChoosingShow(scout, None, page)
    return ChoosingShow(scout, Show(first - 1, last) if last else first - 1, page)


def _small_number(text: str) -> int:
    return read_number(text, below=100)


def _may_scout(observation: Observation, scout: Scout) -> bool:
    try:
        observation.check(Move(scout))
    except IllegalMoveError:
        return False
    return True
