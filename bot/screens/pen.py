"""Writing for one reader: their language, the card faces, and names that stay text."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from babel.lists import format_list
from babel.numbers import get_decimal_symbol

from bot.language import Language, babel_locale, catalogue, mark
from bot.model import Clock, PublicTable
from engine import Card

NAME_WIDTH = 14  # in narrow letters, so that a seat's line fits a phone
LETTERS = "ABCD"

LEVEL_NAMES = {
    "easy": mark("Easy"),
    "normal": mark("Normal"),
    "hard": mark("Hard"),
    "expert": mark("Expert"),
}
CLOCK_NAMES = {
    Clock.BLITZ: mark("Blitz: 30 seconds a turn"),
    Clock.LIVE: mark("Live: 2 minutes a turn"),
    Clock.DAILY: mark("Daily: 24 hours a turn"),
}

_SUBSCRIPT = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Pen(Language):
    def __init__(self, locale: str, faces: Mapping[Card, str]) -> None:
        """`faces` is the emoji for every card, or empty until all of them are there."""
        super().__init__(catalogue(locale))
        self._locale = babel_locale(locale)
        self._faces = faces

    def cards(self, cards: Iterable[Card]) -> str:
        if self._faces:
            return "".join([self._faces[card] for card in cards])
        return " ".join([f"`{label(card)}`" for card in cards])

    def name(self, table: PublicTable, number: int) -> str:
        seat = table.seats[number]
        if seat.level:
            # A letter, because every number on the screen should be a card or a score.
            return self.say("Computer {letter}", letter=LETTERS[table.computers.index(number)])
        return escape(seat.person.name) or self.say("Player {number}", number=number + 1)

    def names(self, table: PublicTable, numbers: Iterable[int]) -> str:
        return format_list([self.name(table, number) for number in numbers], locale=self._locale)

    def decimal(self, figure: str) -> str:
        """1.5 as the reader writes it, which may be 1,5."""
        return figure.replace(".", get_decimal_symbol(self._locale))


@cache
def label(card: Card) -> str:
    """Both numbers, the one in play large: 7₂."""
    return f"{card.up}{str(card.down).translate(_SUBSCRIPT)}"


def numbers(cards: Iterable[Card]) -> str:
    return "·".join([str(card.up) for card in cards])


def signed(points: float, digits: int = 0) -> str:
    return f"{points:+z.{digits}f}".replace("-", "−")


def total(points: int) -> str:
    return str(points).replace("-", "−")


@lru_cache(maxsize=8192)
def escape(name: str) -> str:
    """A person's name as inert text, short enough for a phone."""
    # Control and direction marks could break or reverse the line around the name.
    letters = [c for c in name if unicodedata.category(c) not in ("Cc", "Cf", "Zl", "Zp")]
    shown, width = "", 0
    for letter in "".join(letters).strip():
        width += 2 if unicodedata.east_asian_width(letter) in "WF" else 1
        if width > NAME_WIDTH:
            shown += "…"
            break
        shown += letter
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in shown):
        shown = f"\u2068{shown}\u2069"
    return inert(shown)


def inert(words: str) -> str:
    """Escape all markup. The zero-width space also stops mentions and bare links from forming."""
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", words)
    return re.sub(r"(?<=[@:.<])(?=\S)", "\u200b", escaped)
