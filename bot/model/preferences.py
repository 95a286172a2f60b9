"""What people and servers have chosen."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.table import Clock


class Alerts(StrEnum):
    """When a person is mentioned on their turn."""

    ALWAYS = "always"
    IDLE = "idle"
    NEVER = "never"


class Preferences(NamedTuple):
    """One person's choices, on every server."""

    alerts: Alerts = Alerts.IDLE
    hidden: bool = False  # kept off the leaderboards
    welcomed: bool = False  # has been offered the tutorial
    plain_words: bool = False  # for a screen reader


class ServerSettings(NamedTuple):
    """What a server's admins have chosen."""

    clock: Clock = Clock.LIVE
    threads: bool = False
    rated: bool = True
    language: str | None = None  # None follows the server's own
    call_role: int = 0  # that a host may mention
