"""Writing for one reader: their language, the card faces, and the players' names."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from babel.lists import format_list
from babel.numbers import get_decimal_symbol

from bot.language import N_, Language, babel_locale, catalogue
from bot.model import NOBODY, Person, Table
from bot.screens.figures import label
from bot.screens.names import as_text, clean, distinct
from engine import Card

LETTERS = (
    "ABCD"  # of computer players, because every number on a screen should be a card or a score
)

_COMPUTER = N_("Computer {letter}")


class _Names(NamedTuple):
    """What everybody at one table is called."""

    by_seat: list[str]
    by_user: dict[int, str]  # former holders of a seat too
    unescaped: dict[int, str]  # for menus, which show no markup


class Formatter(Language):
    """Words sentences, cards, names and numbers in one language."""

    def __init__(
        self, locale: str, faces: Mapping[Card, str], command_id: int | None = None
    ) -> None:
        """`faces` has the emoji that are uploaded. With `command_id`, commands can be tapped."""
        super().__init__(catalogue(locale))
        self._locale = babel_locale(locale)
        self._faces = faces
        self._command_id = command_id
        self._names = lru_cache(maxsize=4096)(self._name_everybody)

    def translate(self, text: str) -> str:
        translated = super().translate(text)
        if self._command_id is None:
            return translated
        return re.sub(r"`(/scout \w+)`", rf"<\1:{self._command_id}>", translated)

    def cards(self, cards: Sequence[Card]) -> str:
        """As faces, or all as text if any of their faces is missing."""
        if self._faces and all(card in self._faces for card in cards):
            return "".join([self._faces[card] for card in cards])
        return " ".join([f"`{label(card)}`" for card in cards])

    def name(self, table: Table, number: int) -> str:
        """Of whoever has that seat, or had it last."""
        return self._names_at(table).by_seat[number]

    def name_of_user(self, table: Table, user: int) -> str | None:
        return self._names_at(table).by_user.get(user)

    def menu_name(self, table: Table, user: int) -> str:
        return self._names_at(table).unescaped[user]

    def erased_name(self, number: int) -> str:
        return self.say("Player {number}", number=number + 1)

    def names(self, table: Table, numbers: Iterable[int]) -> str:
        return format_list([self.name(table, number) for number in numbers], locale=self._locale)

    def decimal(self, figure: str) -> str:
        """1.5 as the reader writes it, which may be 1,5."""
        return figure.replace(".", get_decimal_symbol(self._locale))

    def _names_at(self, table: Table) -> _Names:
        return self._names(tuple([seat.holders for seat in table.seats]))

    def _name_everybody(self, seats: tuple[tuple[Person, ...], ...]) -> _Names:
        """A computer player's seat has no holders."""
        computers = [self.say(_COMPUTER, letter=letter) for letter in LETTERS]
        reserved = [*computers, *(_COMPUTER.format(letter=letter) for letter in LETTERS)]
        reserved += [self.erased_name(n) for n, holders in enumerate(seats) if NOBODY in holders]
        people = {
            holder.id: clean(holder.name) or self.erased_name(number)
            for number, holders in enumerate(seats)
            for holder in holders
            if holder != NOBODY
        }
        unescaped = dict(zip(people, distinct(list(people.values()), reserved), strict=True))
        by_user = {user: as_text(name) for user, name in unescaped.items()}
        by_seat = [
            by_user.get(holders[-1].id) or self.erased_name(number) if holders else computers.pop(0)
            for number, holders in enumerate(seats)
        ]
        return _Names(by_seat, by_user, unescaped)
