"""Opening, entering and organising an event."""

from dataclasses import dataclass
from typing import Self

from bot.model import MOST_GAMES, MOST_SEATS, Clock
from bot.screens.custom_id import Action, Fields


@dataclass(frozen=True)
class FindEvent(Action):
    """Show the channel's event, or the way to open one."""

    name = "event"


@dataclass(frozen=True)
class EventOptionsAction(Action):
    """An action that names an event's options."""

    games: int
    rounds: int
    clock: Clock

    @classmethod
    def read(cls, fields: Fields) -> Self:
        games = fields.number(MOST_GAMES + 1)
        if not games:
            raise ValueError("an event has games")
        return cls(games, fields.number(MOST_SEATS + 1), Clock(fields.text()))


class SetUpEvent(EventOptionsAction):
    """Show the choice of options."""

    name = "set_up_event"


class OpenEvent(EventOptionsAction):
    """Post an event's sign-ups."""

    name = "open_event"


@dataclass(frozen=True)
class EventAction(Action):
    """An action on one event."""

    event_id: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number())


class JoinEvent(EventAction):
    """Enter for the next game."""

    name = "enter"


class Withdraw(EventAction):
    """Stay out of the games to come."""

    name = "withdraw"


class StartEvent(EventAction):
    """Seat the first game."""

    name = "start_event"


class MyTable(EventAction):
    """Open the hand that the person has in the event."""

    name = "my_table"


class ExportEvent(EventAction):
    """Attach the standings for a spreadsheet."""

    name = "export_event"


@dataclass(frozen=True)
class Standings(EventAction):
    """Show a page of the standings. With no `page`, they open in a new message."""

    name = "standings"
    page: int | None = None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.page() if fields.remain else None)


@dataclass(frozen=True)
class Organise(EventAction):
    """Show an organiser what they can do. `page` is of the entrants and the tables."""

    name = "organise"
    page: int = 0

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.page())


@dataclass(frozen=True)
class RemoveEntrant(EventAction):
    """Ask, and once `confirmed` put that entrant out for good."""

    name = "remove_entrant"
    confirmed: bool
    entrant: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.flag(), fields.number())


@dataclass(frozen=True)
class StopTable(EventAction):
    """Ask, and once `confirmed` stop that table of `game` after its round. 0 means all."""

    name = "stop_table"
    confirmed: bool
    game: int
    table_id: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.flag(), fields.number(), fields.number())


class AskToFinishEvent(EventAction):
    """Say what finishing early would do, and ask."""

    name = "ask_finish_event"


@dataclass(frozen=True)
class FinishEvent(EventAction):
    """Finish after `game`, or `now`, unless another game has begun."""

    name = "finish_event"
    game: int
    now: bool

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.number(), fields.flag())
