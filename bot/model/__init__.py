"""The immutable values that every layer shares.

`bot.model.state`, which holds every hand, is left out so that screens cannot import it.
"""

from bot.model.caller import Caller
from bot.model.lesson import Lesson, Topic
from bot.model.messages import PostedAlert, PostedTable
from bot.model.page import Page
from bot.model.preferences import Alerts, Preferences, ServerSettings
from bot.model.refusal import OffLessonError, Refusal, RefusalError
from bot.model.review import REVIEWED, Decision
from bot.model.scores import DailyScore, Rating, Stats
from bot.model.seat import COMPUTER, ERASED, NOBODY, Forfeit, Person, Presence, Seat
from bot.model.table import (
    MOST_SEATS,
    Clock,
    EndCause,
    EndEffect,
    Kind,
    Leaving,
    LobbyOptions,
    Place,
    Status,
    Table,
    position_of,
    round_starts,
)
from bot.model.times import DAILY_GRACE, DAY, HOUR, MINUTE, day_of

__all__ = [
    "COMPUTER",
    "DAILY_GRACE",
    "DAY",
    "ERASED",
    "HOUR",
    "MINUTE",
    "MOST_SEATS",
    "NOBODY",
    "REVIEWED",
    "Alerts",
    "Caller",
    "Clock",
    "DailyScore",
    "Decision",
    "EndCause",
    "EndEffect",
    "Forfeit",
    "Kind",
    "Leaving",
    "Lesson",
    "LobbyOptions",
    "OffLessonError",
    "Page",
    "Person",
    "Place",
    "PostedAlert",
    "PostedTable",
    "Preferences",
    "Presence",
    "Rating",
    "Refusal",
    "RefusalError",
    "Seat",
    "ServerSettings",
    "Stats",
    "Status",
    "Table",
    "Topic",
    "day_of",
    "position_of",
    "round_starts",
]
