"""Solo games, the tutorial and the daily deal."""

from dataclasses import dataclass
from typing import Self

from bot.model import MOST_SEATS
from bot.screens.actions.base import TableAction, read_rounds
from bot.screens.custom_id import Action, Fields
from engine import Level


@dataclass(frozen=True)
class SoloAction(Action):
    """An action that names a solo game's opponents and its length."""

    computers: int = 3
    level: Level = Level.NORMAL
    rounds: int = 0

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return (
            cls(fields.number(MOST_SEATS), Level(fields.text()), read_rounds(fields))
            if fields.remain
            else cls()
        )


class SetUpSolo(SoloAction):
    """Show the choice of opponents."""

    name = "set_up_solo"


class PlaySolo(SoloAction):
    """Start a solo game."""

    name = "solo"


@dataclass(frozen=True)
class StartTutorial(Action):
    """Start the tutorial, or ask what to do with one that is unfinished."""

    name = "tutorial"


class RestartTutorial(TableAction):
    """Give up an unfinished tutorial for a new one."""

    name = "restart_tutorial"


@dataclass(frozen=True)
class OpenDaily(Action):
    """Open today's try, or the leaderboard of a finished one."""

    name = "daily"
    table_id: int | None = None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number() if fields.remain else None)


@dataclass(frozen=True)
class DailyBoard(TableAction):
    """Turn to a page of the leaderboard of a finished try."""

    name = "daily_board"
    page: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.page())


class ShareDaily(TableAction):
    """Post a finished try's result in the channel."""

    name = "share"
