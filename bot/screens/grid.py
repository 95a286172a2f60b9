"""Where the buttons for cards and slots go. Every step of one turn has the same number of rows."""

from collections.abc import Sequence
from itertools import batched, pairwise
from typing import NamedTuple

from bot.screens.formatter import Look
from bot.screens.grouping import groups, split
from engine.cards import Cards

type Page = Sequence[Sequence[int]]  # rows of places in the hand, or of slots

_MOST_COMPONENTS = 21  # of a message's 40 that are left for the rows and their cards


class _Room(NamedTuple):
    """What fits a phone."""

    cards_a_row: int
    slots_a_row: int
    rows: int
    ends_give_way: bool  # to one more row of slots. In words they are several rows tall


_ROOM = {
    Look.FACES: _Room(5, 3, 4, ends_give_way=True),
    Look.TEXT: _Room(5, 3, 4, ends_give_way=True),
    Look.WORDS: _Room(3, 2, 5, ends_give_way=False),
}


class Grid:
    """Lays one turn's cards or slots out. On each of several pages, one row is left to turn it."""

    def __init__(self, look: Look, hand: Cards, *, can_scout: bool) -> None:
        self._room = room = _ROOM[look]
        self.ends_give_way = room.ends_give_way
        most = len(hand) + can_scout
        rows = _divided(most, room.cards_a_row)
        if rows < _divided(most, room.cards_a_row - 1) and not self._keeps_sets(hand, rows):
            rows += 1
        if can_scout:
            rows = max(rows, _divided(most, room.slots_a_row) - room.ends_give_way)
        self._rows = min(rows, room.rows)

    def fits_one_page(self, cards: int) -> bool:
        return cards <= min(self._rows * self._room.cards_a_row, _MOST_COMPONENTS - self._rows)

    def cards(self, hand: Cards) -> list[Page]:
        rows, longest = self._rows, self._room.cards_a_row
        if self.fits_one_page(len(hand)):
            return [split(hand, rows, longest)]
        rows -= 1
        return _pages(split(hand, rows * _divided(len(hand), rows * longest), longest), rows)

    def slots(self, order: Sequence[int]) -> list[Page]:
        rows, longest = self._rows + self.ends_give_way, self._room.slots_a_row
        if len(order) > rows * longest:
            rows -= 1
        count = rows * _divided(len(order), rows * longest)
        edges = [_divided(len(order) * number, count) for number in range(count + 1)]
        return _pages([order[start:stop] for start, stop in pairwise(edges)], rows)

    def _keeps_sets(self, hand: Cards, rows: int) -> bool:
        cuts = {row.stop for row in split(hand, rows, self._room.cards_a_row)}
        return cuts <= {group.stop for group in groups(hand)}


def page_with(pages: Sequence[Page], place: int) -> int:
    return next(number for number, page in enumerate(pages) if any(place in row for row in page))


def _pages(rows: Page, size: int) -> list[Page]:
    return list(batched(rows, size, strict=False))


def _divided(count: int, size: int) -> int:
    """Rounded up."""
    return -(-count // size)
