"""What anybody may know about a table: where it is, who sits at it, and its clocks."""

from dataclasses import dataclass, field
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from bot.model.seat import NOBODY, Presence, Seat
from bot.model.times import DAILY_GRACE, DAY, HOUR, MINUTE, day_of
from engine import Game, Level, Observation, SpectatorView

MOST_SEATS = 5


class Kind(StrEnum):
    """What a table was opened for."""

    CHANNEL = "channel"
    SOLO = "solo"
    DAILY = "daily"
    TUTORIAL = "tutorial"
    RETRY = "retry"  # continued from a position in a review
    UPLOAD = "upload"  # a record that somebody attached, kept briefly for its replay


class Status(StrEnum):
    """Where a table is in its life. The last three are final."""

    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"  # played to the last round; the only status that reveals hands
    ENDED = "ended"
    EXPIRED = "expired"


class Clock(StrEnum):
    """How long a turn may take."""

    BLITZ = "blitz"
    LIVE = "live"
    DAILY = "daily"

    @property
    def seconds(self) -> int:
        return {Clock.BLITZ: 30, Clock.LIVE: 2 * MINUTE, Clock.DAILY: DAY}[self]

    @property
    def break_seconds(self) -> int:
        """Between an event's games."""
        return HOUR if self is Clock.DAILY else MINUTE


class Leaving(StrEnum):
    """What leaving would do. A button carries it, so that a late tap does nothing worse."""

    FREE = "free"
    FORFEITS = "forfeits"
    ENDS = "ends"


class EndEffect(StrEnum):
    """What asking to end a table would do. A button carries it, as it does `Leaving`."""

    CLOSES_LOBBY = "lobby"
    VOTES = "votes"  # and the game goes on
    ENDS = "ends"  # as its only player, or with the last vote
    OVERRULES = "overrules"  # as a moderator
    FORFEITS = "forfeits"  # as a moderator who is playing

    @property
    def is_harmless(self) -> bool:
        """A vote can be taken back, and a lobby opened again."""
        return self in (EndEffect.CLOSES_LOBBY, EndEffect.VOTES)


class EndCause(StrEnum):
    """Who ended a table early."""

    VOTE = "vote"
    LAST_LEFT = "left"  # the only person at it
    HOST = "host"  # of a lobby
    MODERATOR = "moderator"


class Place(NamedTuple):
    """A channel, thread or direct message."""

    guild_id: int  # 0 in a direct message with the bot. Any other chat stands as its own server
    channel_id: int
    locale: str  # the server's
    tokens_only: bool = False  # the bot is not there, and answers through somebody's own install
    parent_id: int = 0  # of a public thread, which has the same readers

    @property
    def main_channel(self) -> int:
        return self.parent_id or self.channel_id


class LobbyOptions(NamedTuple):
    """The game that a host asks for."""

    levels: tuple[Level, ...]  # of its computer players
    clock: Clock
    rated: bool
    rounds: int = 0  # for a full game


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    """A lobby or a game, without its cards."""

    id: int  # what buttons carry; it never repeats, even after a restore
    number: int  # what people read
    kind: Kind
    guild_id: int  # 0 in a direct message
    channel_id: int
    locale: str  # the server's
    host: int | None  # who runs the lobby, or owns a private table
    parent_id: int = 0  # as for its `Place`
    event_id: int = 0
    seats: tuple[Seat, ...]
    status: Status = Status.LOBBY
    clock: Clock = Clock.LIVE
    rated: bool = False
    rounds: int = 0  # as its host chose, or 0 for a full game. The game has its own count
    tokens_only: bool = False  # as for its `Place`
    starts_itself: bool = False  # a rematch, once everybody has accepted
    may_call_role: bool = False  # its server had a role for that when it opened
    detached: bool = False  # it gave up its channel, and goes on in its players' panels
    restored: int = 0  # a random number, once the game has come back from a backup
    end_cause: EndCause | None = None
    # The name of one who ended it. They need never have played, so it is announced but not stored.
    moderator: str = field(default="", compare=False)
    # Who made each move: a user, `COMPUTER` or `ERASED`. Lists of tables are loaded without it.
    movers: tuple[int, ...] = field(default=(), repr=False)
    version: int = 0  # counts the changes
    created_at: float = 0
    changed_at: float = 0
    touched_at: float = 0  # when a person last acted
    deadline: float | None = None  # of the turn
    held_until: float | None = None  # of the seats of those who are invited
    host_until: float | None = None  # when a silent host loses the role
    expires_at: float = 0
    due: float | None = None  # when the table next needs attention without anybody's tap

    @property
    def open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def private(self) -> bool:
        """Whether it is its host's alone, so that nobody else can join it or look at it."""
        return self.kind is not Kind.CHANNEL

    @property
    def has_public_message(self) -> bool:
        """Whether the bot keeps a message about it, and sends turn alerts, in its channel."""
        return not self.private

    @property
    def paused(self) -> bool:
        """An event waits for nobody, so there the stand-ins play on."""
        return self.status is Status.PLAYING and not self.present and not self.event_id

    @property
    def awaits_thread(self) -> bool:
        """Whether its event has yet to replace a thread that was deleted."""
        return bool(self.event_id) and self.detached and self.channel_id != self.parent_id

    @property
    def alone(self) -> bool:
        """Whether one person has it to themselves, and so keeps nobody waiting."""
        return self.people == 1 and not self.event_id

    @property
    def people(self) -> int:
        return sum(seat.taken for seat in self.seats)

    @property
    def present(self) -> int:
        """How many people are at the table, and not away."""
        return sum(not seat.automatic for seat in self.seats)

    @property
    def invited(self) -> list[int]:
        """The seats that are held for someone who has not joined."""
        return [number for number, seat in enumerate(self.seats) if seat.invited]

    @property
    def computers(self) -> list[int]:
        """Their seats."""
        return [number for number, seat in enumerate(self.seats) if seat.level]

    @property
    def strongest_level(self) -> Level | None:
        levels = {seat.level for seat in self.seats}
        return next((level for level in reversed(Level) if level in levels), None)

    @property
    def open_seat(self) -> int | None:
        """For a newcomer. An erased person is one again, and must not get to see a second hand."""
        if self.event_id or any(NOBODY in seat.holders for seat in self.seats):
            return None
        left = (n for n, seat in enumerate(self.seats) if seat.presence is Presence.LEFT)
        return next(left, None)

    @property
    def voters(self) -> list[Seat]:
        """The seats whose votes it takes to end the game."""
        return [seat for seat in self.seats if seat.taken and seat.presence is not Presence.IDLE]

    def can_forfeit(self, user: int) -> bool:
        """Whether `user` has a rating or an event's score at stake, and has not given it up."""
        held = any(seat.starter == user and not seat.forfeit for seat in self.seats)
        return held and (self.rated or bool(self.event_id))

    @property
    def leaving(self) -> Leaving:
        if self.status is Status.LOBBY:
            return Leaving.FREE
        return Leaving.ENDS if self.alone else Leaving.FORFEITS

    @property
    def day(self) -> int:
        return day_of(self.created_at)

    @property
    def daily_closes_at(self) -> float:
        """When the last tries at a daily deal end, and so its cards stop being secret."""
        return (self.day + 1) * DAY + DAILY_GRACE

    @property
    def planned_rounds(self) -> int:
        """A game never has more rounds than players."""
        return min(self.rounds or MOST_SEATS, len(self.seats))

    def may_finish_early(self, game: Game | SpectatorView) -> bool:
        """Not where everybody plays the same length, or where there is a script."""
        fixed = self.event_id or self.kind in (Kind.DAILY, Kind.TUTORIAL)
        return not fixed and game.round + 1 < game.rounds

    @property
    def allows_hints(self) -> bool:
        return not (self.rated or self.event_id) and self.kind is not Kind.DAILY

    def position_in(self, game: Game | Observation) -> int:
        """What buttons carry. After a restore it matches none that was drawn before."""
        return position_of(game) + 10_000 * self.restored

    def seat_of(self, user: int) -> int | None:
        """The seat that `user` holds now."""
        for number, seat in enumerate(self.seats):
            if seat.person.id == user and seat.taken:
                return number
        return None

    def played_by(self, user: int) -> bool:
        return user == self.host if self.private else self.seat_once_of(user) is not None

    def seat_once_of(self, user: int) -> int | None:
        """The seat whose cards `user` has seen, whether or not they still hold it."""
        for number, seat in enumerate(self.seats):
            if any(holder.id == user for holder in seat.holders):
                return number
        return None


def position_of(game: Game | Observation) -> int:
    """A number for the decision at hand: 1000 to a round, then 0 for keep or flip, 1 for the
    first turn, and so on. Keeps and flips share one, so that they never outdate each other.
    """
    return game.round * 1000 + (0 if game.flipping else 1 + len(game.history[-1]))


def round_starts(game: Game | SpectatorView) -> list[int]:
    """How many moves came before each round that has begun, and then the number of all moves."""
    return [0, *accumulate([game.players + len(events) for events in game.history])]
