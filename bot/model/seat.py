"""People, and the seats that they and computer players hold."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine import Level


class Person(NamedTuple):
    """A Discord user, under their display name."""

    id: int
    name: str


NOBODY = Person(0, "")  # stands for anyone erased or unknown


# Movers that are no user's id
COMPUTER = 0  # a computer player or the stand-in
ERASED = -1


class Forfeit(NamedTuple):
    """When a seat's starter gave up their result. Whoever went first sorts first."""

    moves: int  # made by then
    order: int  # among those at the table who left or were replaced, from 1


class Presence(StrEnum):
    """Whether a seat's holder makes its moves, and if not, why the stand-in does."""

    HERE = "here"
    AWAY = "away"  # they stepped away
    IDLE = "idle"  # they missed too many turns
    LEFT = "left"  # the seat is open
    INVITED = "invited"  # in a lobby, the seat is held for them


@dataclass(frozen=True, slots=True)
class Seat:
    """One place at a table, for a person or a computer player."""

    holders: tuple[Person, ...] = ()  # everyone who has held it, the present holder last
    starter: int = 0  # who held it at the start, and so is ranked for it
    level: Level | None = None  # set for a computer player
    presence: Presence = Presence.HERE
    missed: int = 0  # turns in a row on which the clock ran out
    forfeit: Forfeit | None = None  # its starter ranks below all who have none
    wants_end: bool = False
    wants_finish: bool = False  # after this round, with a result
    total: int | None = None  # the final score
    rating_change: int | None = None  # its starter's, once the table has closed

    @property
    def person(self) -> Person:
        return self.holders[-1] if self.holders else NOBODY

    @property
    def first_person(self) -> Person:
        """Its starter."""
        return next((holder for holder in self.holders if holder.id == self.starter), NOBODY)

    @property
    def taken(self) -> bool:
        """Whether a person holds it, at the table or not."""
        return self.level is None and self.presence not in (Presence.LEFT, Presence.INVITED)

    @property
    def invited(self) -> bool:
        return self.presence is Presence.INVITED

    @property
    def automatic(self) -> bool:
        """Whether the computer makes its moves."""
        return self.level is not None or self.presence is not Presence.HERE
