"""A person's preferences and data."""

from dataclasses import dataclass
from typing import Self

from bot.model import Alerts
from bot.screens.actions.base import Irreversible, Switch
from bot.screens.custom_id import Action, Fields


@dataclass(frozen=True)
class SetAlerts(Action):
    """Choose when to get turn alerts, or with no `when`, show the choices."""

    name = "alerts"
    when: Alerts | None = None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(Alerts(fields.text()) if fields.remain else None)


@dataclass(frozen=True)
class SetPlainWords(Action):
    """Turn plain words on or off, or with no `on`, show the choice."""

    name = "plain_words"
    on: bool | None = None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.flag() if fields.remain else None)


class SetHidden(Switch):
    """Keep the person off the leaderboards."""

    name = "hide"


@dataclass(frozen=True)
class Privacy(Action):
    """Say what is stored."""

    name = "privacy"


@dataclass(frozen=True)
class Download(Action):
    """Attach the person's data."""

    name = "download"


class Erase(Irreversible):
    """Erase the person's data."""

    name = "erase"
