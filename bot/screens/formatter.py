"""Writing for one reader: their language, the card faces, and the players' names."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from babel.lists import format_list
from babel.numbers import get_decimal_symbol

from bot.language import Language, babel_locale, catalogue
from bot.model import Table
from bot.screens.escaping import escape
from bot.screens.figures import label
from engine import Card

LETTERS = "ABCD"


class Formatter(Language):
    """Words sentences, cards, names and numbers in one language."""

    def __init__(self, locale: str, faces: Mapping[Card, str]) -> None:
        """`faces` is the emoji for every card, or empty until all of them are there."""
        super().__init__(catalogue(locale))
        self._locale = babel_locale(locale)
        self._faces = faces

    def cards(self, cards: Iterable[Card]) -> str:
        if self._faces:
            return "".join([self._faces[card] for card in cards])
        return " ".join([f"`{label(card)}`" for card in cards])

    def name(self, table: Table, number: int) -> str:
        seat = table.seats[number]
        if seat.level:
            # A letter, because every number on the screen should be a card or a score.
            return self.say("Computer {letter}", letter=LETTERS[table.computers.index(number)])
        return escape(seat.person.name) or self.say("Player {number}", number=number + 1)

    def names(self, table: Table, numbers: Iterable[int]) -> str:
        return format_list([self.name(table, number) for number in numbers], locale=self._locale)

    def decimal(self, figure: str) -> str:
        """1.5 as the reader writes it, which may be 1,5."""
        return figure.replace(".", get_decimal_symbol(self._locale))
