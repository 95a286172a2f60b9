"""People, and the seats that they and computer players hold."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine import Level


class Person(NamedTuple):
    """A Discord user, under their display name."""

    id: int
    name: str


NOBODY = Person(0, "")  # stands for anyone erased or unknown


class Presence(StrEnum):
    """Whether a seat's holder makes its moves, and if not, why the stand-in does."""

    HERE = "here"
    AWAY = "away"  # they stepped away
    IDLE = "idle"  # they missed too many turns
    LEFT = "left"  # the seat is open


@dataclass(frozen=True, slots=True)
class Seat:
    """One place at a table, for a person or a computer player."""

    holders: tuple[Person, ...] = ()  # everyone who has held it, the present holder last
    starter: int = 0  # who held it at the start, and so is ranked for it
    level: Level | None = None  # set for a computer player
    presence: Presence = Presence.HERE
    missed: int = 0  # clocks run out in a row
    forfeited: bool = False  # its starter ranks last
    wants_end: bool = False
    total: int | None = None  # the final score

    @property
    def person(self) -> Person:
        return self.holders[-1] if self.holders else NOBODY

    @property
    def taken(self) -> bool:
        """Whether a person holds it, at the table or not."""
        return self.level is None and self.presence is not Presence.LEFT

    @property
    def automatic(self) -> bool:
        """Whether the computer makes its moves."""
        return self.level is not None or self.presence is not Presence.HERE
