"""The shapes that actions of several topics share."""

from dataclasses import dataclass
from typing import Self

from bot.model import MOST_SEATS
from bot.screens.custom_id import Action, Fields


@dataclass(frozen=True)
class TableAction(Action):
    """An action on one table."""

    table_id: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number())


def read_rounds(fields: Fields) -> int:
    """0, or none at all, is a full game."""
    return fields.number(MOST_SEATS + 1) if fields.remain else 0


@dataclass(frozen=True)
class PageAction(Action):
    """An action that shows one page of a list."""

    page: int = 0

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.page())


@dataclass(frozen=True)
class Switch(Action):
    """An action that turns something on or off."""

    on: bool

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.flag())


@dataclass(frozen=True)
class Irreversible(Action):
    """An action that asks first, and acts only once it is `confirmed`."""

    confirmed: bool

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.flag())
