"""The immutable values that every layer shares.

`bot.model.state`, which holds every hand, is left out so that screens cannot import it.
"""

from bot.model.caller import Caller
from bot.model.event import (
    FEWEST_ENTRANTS,
    MOST_ENTRANTS,
    MOST_GAMES,
    Entrant,
    Entry,
    Event,
    EventOptions,
    EventTable,
    PastEvent,
    SeatResult,
    Stage,
    Standing,
)
from bot.model.lesson import Lesson, Topic
from bot.model.messages import PostedAlert, PostedMessage
from bot.model.page import Page
from bot.model.preferences import Alerts, Preferences, ServerSettings
from bot.model.refusal import OffLessonError, Refusal, RefusalError
from bot.model.review import AS_GOOD, MISTAKE, REVIEWED, Decision, Review, Trend
from bot.model.scores import FEW_GAMES, Board, BoardLine, LevelRecord, Rating, Season, Stats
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
from bot.model.times import DAILY_GRACE, DAY, HOUR, MINUTE, TIME_TO_ARRIVE, day_of, oldest_open_day

__all__ = [
    "AS_GOOD",
    "COMPUTER",
    "DAILY_GRACE",
    "DAY",
    "ERASED",
    "FEWEST_ENTRANTS",
    "FEW_GAMES",
    "HOUR",
    "MINUTE",
    "MISTAKE",
    "MOST_ENTRANTS",
    "MOST_GAMES",
    "MOST_SEATS",
    "NOBODY",
    "REVIEWED",
    "TIME_TO_ARRIVE",
    "Alerts",
    "Board",
    "BoardLine",
    "Caller",
    "Clock",
    "Decision",
    "EndCause",
    "EndEffect",
    "Entrant",
    "Entry",
    "Event",
    "EventOptions",
    "EventTable",
    "Forfeit",
    "Kind",
    "Leaving",
    "Lesson",
    "LevelRecord",
    "LobbyOptions",
    "OffLessonError",
    "Page",
    "PastEvent",
    "Person",
    "Place",
    "PostedAlert",
    "PostedMessage",
    "Preferences",
    "Presence",
    "Rating",
    "Refusal",
    "RefusalError",
    "Review",
    "Season",
    "Seat",
    "SeatResult",
    "ServerSettings",
    "Stage",
    "Standing",
    "Stats",
    "Status",
    "Table",
    "Topic",
    "Trend",
    "day_of",
    "oldest_open_day",
    "position_of",
    "round_starts",
]
