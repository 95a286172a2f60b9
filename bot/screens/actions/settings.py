"""A server's settings."""

from dataclasses import dataclass
from typing import Self

from bot.model import Clock
from bot.screens.actions.base import Irreversible, Switch
from bot.screens.custom_id import Action, Fields


@dataclass(frozen=True)
class Settings(Action):
    """Show the settings."""

    name = "settings"


@dataclass(frozen=True)
class SetClock(Action):
    """Choose the default clock."""

    name = "set_clock"
    clock: Clock

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(Clock(fields.text()))


@dataclass(frozen=True)
class SetLanguage(Action):
    """Choose the language of public messages. Any code without a translation means automatic."""

    name = "set_language"
    code: str

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.text())


@dataclass(frozen=True)
class SetCallRole(Action):
    """Choose the role that a host may call, or 0 for none."""

    name = "set_role"
    role: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number())


class SetThreads(Switch):
    """Open new games in threads."""

    name = "set_threads"


class SetRated(Switch):
    """Rate the games of two or more people."""

    name = "set_rated"


@dataclass(frozen=True)
class NewSeason(Irreversible):
    """Archive the season that is `ending`, and begin the next."""

    name = "season"
    ending: int | None = None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.flag(), fields.number() if fields.remain else None)
