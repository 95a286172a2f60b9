"""Tables, who sits at them and what they have achieved. Every layer shares these values."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from engine import Game, Observation

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
MOST_SEATS = 5


class Kind(StrEnum):
    CHANNEL = "channel"
    SOLO = "solo"
    DAILY = "daily"
    TUTORIAL = "tutorial"
    RETRY = "retry"  # continued from a position in a review
    UPLOAD = "upload"  # a record that somebody attached, kept briefly for its replay


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"  # played to the last round; the only status that reveals hands
    ENDED = "ended"
    EXPIRED = "expired"


class Clock(StrEnum):
    BLITZ = "blitz"
    LIVE = "live"
    DAILY = "daily"

    @property
    def seconds(self) -> int:
        return {Clock.BLITZ: 30, Clock.LIVE: 2 * MINUTE, Clock.DAILY: DAY}[self]


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"  # handed over to the stand-in
    IDLE = "idle"  # the clock gave the seat to the stand-in
    LEFT = "left"  # the seat is open


class Leaving(StrEnum):
    """What leaving would do. A button carries it, so that a late tap does nothing worse."""

    FREE = "free"
    FORFEITS = "forfeits"
    ENDS = "ends"


class Alerts(StrEnum):
    ALWAYS = "always"
    IDLE = "idle"
    NEVER = "never"


class Person(NamedTuple):
    id: int
    name: str


NOBODY = Person(0, "")  # stands for anyone erased or unknown


@dataclass(frozen=True, slots=True)
class Seat:
    holders: tuple[Person, ...] = ()  # everyone who has held it, the present holder last
    starter: int = 0  # who held it at the start, and so is ranked for it
    level: str | None = None  # set for a computer player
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


@dataclass(frozen=True, slots=True, kw_only=True)
class PublicTable:
    """A table without its cards. Screens take this type, so they cannot reach a secret."""

    id: int
    kind: Kind
    guild_id: int  # 0 in a direct message
    channel_id: int
    locale: str  # the server's
    host: int
    seats: tuple[Seat, ...]
    status: Status = Status.LOBBY
    clock: Clock = Clock.LIVE
    rated: bool = False
    aside: bool = False  # it gave up its channel, and goes on in its players' panels
    version: int = 0  # counts the changes
    created_at: float = 0
    changed_at: float = 0
    touched_at: float = 0  # when a person last acted
    deadline: float | None = None  # of the turn
    expires_at: float = 0
    due: float | None = None  # when the table next needs attention without anybody's tap

    @property
    def open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def private(self) -> bool:
        return self.kind is not Kind.CHANNEL

    @property
    def paused(self) -> bool:
        return self.status is Status.PLAYING and all(seat.automatic for seat in self.seats)

    @property
    def people(self) -> int:
        return sum(seat.taken for seat in self.seats)

    @property
    def computers(self) -> list[int]:
        """Their seats."""
        return [number for number, seat in enumerate(self.seats) if seat.level]

    @property
    def open_seat(self) -> int | None:
        """For a newcomer. An erased person is one again, and must not get to see a second hand."""
        if any(NOBODY in seat.holders for seat in self.seats):
            return None
        left = (n for n, seat in enumerate(self.seats) if seat.presence is Presence.LEFT)
        return next(left, None)

    @property
    def leaving(self) -> Leaving:
        if self.status is Status.LOBBY:
            return Leaving.FREE
        return Leaving.ENDS if self.people == 1 else Leaving.FORFEITS

    @property
    def day(self) -> int:
        return day_of(self.created_at)

    @property
    def allows_hints(self) -> bool:
        return not self.rated and self.kind is not Kind.DAILY

    def seat_of(self, user: int) -> int | None:
        """The seat that `user` holds now."""
        for number, seat in enumerate(self.seats):
            if seat.taken and seat.person.id == user:
                return number
        return None

    def seat_once_of(self, user: int) -> int | None:
        """The seat whose cards `user` has seen, whether or not they still hold it."""
        for number, seat in enumerate(self.seats):
            if any(holder.id == user for holder in seat.holders):
                return number
        return None


@dataclass(frozen=True, slots=True, kw_only=True)
class Table(PublicTable):
    dealt: Game | None = field(default=None, repr=False)
    movers: tuple[int, ...] = field(default=(), repr=False)  # per move: who, or 0 for the computer
    seed: int = field(default=0, repr=False)  # for the computer players

    @property
    def game(self) -> Game:
        if self.dealt is None:
            raise LookupError(f"table {self.id} has not been dealt")
        return self.dealt

    def observe(self, seat: int | None) -> Observation | None:
        return self.dealt.observe(seat) if self.dealt else None


class Preferences(NamedTuple):
    alerts: Alerts = Alerts.IDLE
    hidden: bool = False  # kept off the leaderboards
    welcomed: bool = False  # has been offered the tutorial


class ServerSettings(NamedTuple):
    clock: Clock = Clock.LIVE
    threads: bool = False
    rated: bool = True
    language: str | None = None  # None follows the server's own


class Stats(NamedTuple):
    games: int
    wins: int
    rounds: int
    points: int
    rounds_ended: int
    best_round: int
    streak: int
    best_streak: int


class Rating(NamedTuple):
    user: int
    name: str
    mu: float
    sigma: float
    points: int
    games: int


class DailyScore(NamedTuple):
    user: int
    name: str
    points: int
    streak: int


def position(game: Game | Observation) -> int:
    """Names the decision at hand. Keeps and flips share one, so they never outdate each other."""
    return game.round * 1000 + (0 if game.flipping else 1 + len(game.history[-1]))


def day_of(moment: float) -> int:
    """The UTC day, counted from 1970."""
    return int(moment // DAY)
