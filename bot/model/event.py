"""An event: several games, for each of which its entrants are seated at new tables."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.model.seat import NOBODY, Person
from bot.model.table import Clock

FEWEST_ENTRANTS, MOST_ENTRANTS = 4, 200
MOST_GAMES = 12


class Stage(StrEnum):
    """Where an event is in its life. The last two are final."""

    SIGN_UP = "sign-up"
    PLAYING = "playing"
    BREAK = "break"
    FINISHED = "finished"
    CLOSED = "closed"  # before anybody scored


class Entry(StrEnum):
    """Whether an entrant is seated for the next game, and if not, why."""

    IN = "in"
    WITHDRAWN = "withdrawn"
    ABSENT = "absent"  # for a whole game
    REMOVED = "removed"  # by an organiser, for good


class Entrant(NamedTuple):
    """Someone who has joined an event. They keep their number whatever happens."""

    person: Person  # `NOBODY` once erased
    entry: Entry = Entry.IN
    joined_in: int = 0  # the event's `game` at their latest Join


class SeatResult(NamedTuple):
    """How one seat did at a table that has closed."""

    total: int
    forfeited: bool


class EventTable(NamedTuple):
    """One table of one game."""

    game: int
    entrants: tuple[int, ...]  # by seat
    table_id: int = 0  # until it is dealt
    channel_id: int = 0  # its thread, or the event's own channel if it could get none
    threads: int = 0  # that it has asked for
    results: tuple[SeatResult, ...] = ()


class EventOptions(NamedTuple):
    """The event that an organiser asks for."""

    games: int
    rounds: int  # of each game, or 0 for full ones
    clock: Clock


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """Everything stored about one. Nothing in it is secret."""

    id: int
    guild_id: int
    channel_id: int
    locale: str  # the server's
    games: int
    rounds: int
    clock: Clock
    created_at: float
    stage: Stage = Stage.SIGN_UP
    game: int = 0  # the one being played or last played, from 1
    entrants: tuple[Entrant, ...] = ()
    tables: tuple[EventTable, ...] = ()  # of every game so far
    version: int = 0  # counts the changes
    changed_at: float = 0
    due: float | None = None  # when its sign-ups or its break end

    @property
    def open(self) -> bool:
        return self.stage not in (Stage.FINISHED, Stage.CLOSED)

    @property
    def entered(self) -> list[int]:
        """The entrants who will be seated for the next game."""
        return [n for n, entrant in enumerate(self.entrants) if entrant.entry is Entry.IN]

    @property
    def running(self) -> dict[int, EventTable]:
        """The tables that the game still waits for, by their index in `tables`."""
        return {index: table for index, table in enumerate(self.tables) if not table.results}

    def dealt(self, table_id: int = 0) -> list[EventTable]:
        """The running tables that have their cards, or just the one with that id."""
        running = self.running.values()
        return [table for table in running if table.table_id and table_id in (0, table.table_id)]

    def number_of(self, user: int) -> int | None:
        found = (n for n, entrant in enumerate(self.entrants) if entrant.person.id == user)
        return None if user == NOBODY.id else next(found, None)

    def entry_of(self, user: int) -> Entry | None:
        number = self.number_of(user)
        return None if number is None else self.entrants[number].entry

    def table_of(self, user: int) -> EventTable | None:
        """Theirs, while it runs."""
        number = self.number_of(user)
        return next((table for table in self.running.values() if number in table.entrants), None)


class Standing(NamedTuple):
    """A line of an event's standings."""

    place: int  # from 1, and shared on a tie
    entrant: int
    score: float
    lead: float  # in points a game, over the mean of the opponents
    by_game: dict[int, float]  # the score of each game that they were seated for


class PastEvent(NamedTuple):
    """A line of the list of finished events."""

    id: int
    channel_id: int
    ended_at: float
    winners: tuple[Person, ...]
