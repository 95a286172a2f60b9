"""Opening a shared table, and running its lobby."""

from dataclasses import dataclass
from typing import Self

from bot.model import MOST_SEATS, Clock
from bot.screens.actions.base import TableAction, read_rounds
from bot.screens.custom_id import Action, Fields
from engine import Level


class Join(TableAction):
    """Take a seat."""

    name = "join"


class Start(TableAction):
    """Start the game."""

    name = "start"


class StartWithout(TableAction):
    """Start the game without those whose seats are held."""

    name = "start_without"


class Decline(TableAction):
    """Give up a seat that is held."""

    name = "decline"


class CallRole(TableAction):
    """Mention the server's role."""

    name = "call_role"


@dataclass(frozen=True)
class CallMeNext(Action):
    """Ask to be mentioned when the channel's next table opens."""

    name = "call_me"


@dataclass(frozen=True)
class ComputerAction(TableAction):
    """It acts only while the lobby has `expected` computer players, so a repeat does nothing."""

    expected: int | None = None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.number() if fields.remain else None)


class AddComputer(ComputerAction):
    """Seat one more computer player."""

    name = "add_computer"


class RemoveComputer(ComputerAction):
    """Unseat the last computer player."""

    name = "remove_computer"


@dataclass(frozen=True)
class SetLevel(TableAction):
    """Change a computer player's level. `computer` counts only their seats."""

    name = "level"
    computer: int
    level: Level

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.number(), Level(fields.text()))


class LobbySettings(TableAction):
    """Show the host the lobby's length, clock and rating."""

    name = "lobby_settings"


@dataclass(frozen=True)
class SetRounds(TableAction):
    """Choose a lobby's length. 0 is a full game."""

    name = "table_rounds"
    rounds: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), read_rounds(fields))


@dataclass(frozen=True)
class SetTableClock(TableAction):
    """Choose a lobby's clock."""

    name = "table_clock"
    clock: Clock

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), Clock(fields.text()))


@dataclass(frozen=True)
class SetTableRated(TableAction):
    """Choose whether a lobby's game is rated."""

    name = "table_rated"
    on: bool

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.flag())


@dataclass(frozen=True)
class RemovePlayer(TableAction):
    """Unseat a person."""

    name = "remove"
    user: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.number())


@dataclass(frozen=True)
class OpenInThread(Action):
    """Open the lobby that the channel had no room for."""

    name = "thread"
    levels: tuple[Level, ...]
    clock: Clock
    rated: bool
    rounds: int = 0

    @classmethod
    def read(cls, fields: Fields) -> Self:
        levels = fields.several(Level, 0, MOST_SEATS - 1)
        return cls(levels, Clock(fields.text()), fields.flag(), read_rounds(fields))


@dataclass(frozen=True)
class NewTable(Action):
    """Open a lobby with the server's defaults."""

    name = "new"


@dataclass(frozen=True)
class FindTable(Action):
    """Bring the channel's table down to the latest message."""

    name = "table"


class Rematch(TableAction):
    """Open a table like a finished one."""

    name = "rematch"


class RematchInThread(TableAction):
    """Open a rematch in a new thread, since the finished table's place is taken."""

    name = "rematch_thread"
