"""Writing for one reader: their language, the card faces, and the players' names."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import Literal, NamedTuple

from babel.lists import format_list
from babel.numbers import get_decimal_symbol

from bot.language import N_, Language, babel_locale, catalogue
from bot.model import NOBODY, Person, Seat, Table
from bot.screens.figures import label
from bot.screens.labels import LEVEL_NAMES
from bot.screens.layout import Emoji
from bot.screens.names import as_text, clean, distinct
from engine import Card, Level

# Of computer players, because every number on a screen should be a card or a score.
LETTERS = "ABCD"

# Translators: stands for the reader in a list of players.
YOU = N_("You")


class Look(Enum):
    """How cards are written."""

    FACES = auto()
    TEXT = auto()  # until the faces are uploaded
    WORDS = auto()  # for a screen reader


class _Names(NamedTuple):
    """What everybody at one table is called."""

    by_seat: list[str]
    by_user: dict[int, str]  # former holders of a seat too
    unescaped: dict[int, str]  # for menus, which show no markup


class Formatter(Language):
    """Words sentences, cards, names and numbers in one language."""

    def __init__(
        self,
        locale: str,
        faces: Mapping[Card, Emoji],
        command_id: int | None = None,
        *,
        plain_words: bool = False,
    ) -> None:
        """`faces` has every card or none. With `command_id`, commands can be tapped."""
        super().__init__(catalogue(locale))
        self.look = Look.WORDS if plain_words else Look.FACES if faces else Look.TEXT
        self._locale = babel_locale(locale)
        self._faces = faces
        self._in_text = {card: str(face) for card, face in faces.items()}
        self._command_id = command_id
        self._names = lru_cache(maxsize=4096)(self._name_everybody)
        self._latest: tuple[tuple[Seat, ...], _Names] = (), _Names([], {}, {})

    def translate(self, text: str) -> str:
        translated = super().translate(text)
        if self._command_id is None:
            return translated
        return re.sub(r"`(/scout \w+)`", rf"<\1:{self._command_id}>", translated)

    def cards(self, cards: Sequence[Card]) -> str:
        """In words, that is only the numbers in play."""
        if self.look is Look.FACES:
            return "".join([self._in_text[card] for card in cards])
        if self.look is Look.TEXT:
            return " ".join([f"`{label(card)}`" for card in cards])
        return ", ".join([str(card.up) for card in cards])

    def both_numbers(self, cards: Sequence[Card]) -> str:
        """For cards that may yet be turned over."""
        if self.look is not Look.WORDS:
            return self.cards(cards)
        # Translators: a card, read aloud. {up} is the number in play.
        return ", ".join(self.say("{up} over {down}", up=up, down=down) for up, down in cards)

    def on_button(self, card: Card) -> tuple[str, Emoji | None]:
        """The label and the emoji of a button that is that card."""
        if self.look is Look.FACES:
            return "", self._faces[card]
        if self.look is Look.TEXT:
            return label(card), None
        return self.say("Card {number}", number=card.up), None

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
        return self.listed([self.name(table, number) for number in numbers])

    def listed(
        self, items: Sequence[str], joined_by: Literal["standard", "or"] = "standard"
    ) -> str:
        return format_list(items, joined_by, self._locale)

    def tenths(self, amount: float) -> str:
        return self.decimal(f"{amount:.1f}")

    def decimal(self, figure: str) -> str:
        """1.5 as the reader writes it, which may be 1,5."""
        return figure.replace(".", get_decimal_symbol(self._locale))

    def _names_at(self, table: Table) -> _Names:
        seats, names = self._latest
        if table.seats is not seats:  # one screen asks about one table dozens of times
            names = self._names(tuple([(seat.holders, seat.level) for seat in table.seats]))
            self._latest = table.seats, names
        return names

    def _name_everybody(
        self, occupants: tuple[tuple[tuple[Person, ...], Level | None], ...]
    ) -> _Names:
        """A computer player's seat has a level and no holders."""
        seats = [holders for holders, _ in occupants]
        levels = [self.say(LEVEL_NAMES[level]) for _, level in occupants if level]
        computers = [f"{level} {letter}" for level, letter in zip(levels, LETTERS, strict=False)]
        any_level = [*LEVEL_NAMES.values(), *map(self.say, LEVEL_NAMES.values())]
        reserved = [f"{level} {letter}" for level in any_level for letter in LETTERS]
        reserved += [YOU, self.say(YOU)]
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
