"""Why a request is refused. `bot.screens.refusals` has the words."""

from enum import Enum, auto

from bot.model.lesson import Topic


class Refusal(Enum):
    """A code for each reason."""

    # Finding and opening a table
    NO_GAME = auto()
    NO_GAME_HERE = auto()
    GAME_GONE = auto()
    GAME_DAMAGED = auto()
    PERSON_AT_LIMIT = auto()
    SERVER_AT_LIMIT = auto()
    SERVER_UNRATED = auto()
    NEEDS_SERVER = auto()
    STILL_GOING = auto()
    SOLO_SIZE = auto()
    TOO_MANY_ROUNDS = auto()
    TOO_MANY_NAMED = auto()
    FRIEND_IS_BOT = auto()
    NOT_YOUR_REMATCH = auto()
    REMATCH_THERE = auto()
    BARRED = auto()
    NO_ROLE = auto()
    ROLE_JUST_CALLED = auto()
    ROLE_UNFIT = auto()
    MADE_PRIVATE = auto()
    UNRATED_WITHOUT_BOT = auto()
    DAILY_USED = auto()
    NOT_A_FINISHED_DAILY = auto()
    ALREADY_SHARED = auto()
    # Seats and lobbies
    GAME_OVER = auto()
    NOT_SEATED = auto()
    TABLE_FULL = auto()
    NO_OPEN_SEAT = auto()
    SEAT_TAKEN = auto()
    NOBODY_WAITING = auto()
    CANNOT_END = auto()
    NOT_HOST = auto()
    TOO_FEW_PLAYERS = auto()
    ALREADY_STARTED = auto()
    NOT_ADMIN = auto()
    # Events and leaderboards
    EVENT_GONE = auto()
    EVENT_OVER = auto()
    EVENT_FULL = auto()
    NOT_ORGANISER = auto()
    TOO_MANY_EVENTS = auto()
    TOO_FEW_ENTRANTS = auto()
    REMOVED_FROM_EVENT = auto()
    LAST_GAME_BEGUN = auto()
    EVENT_NEEDS_CHANNEL = auto()
    EVENT_GAME = auto()
    EMPTY_SEASON = auto()
    NOT_MODERATOR = auto()
    MAY_NOT_POST = auto()
    NOT_YOUR_REPLAY = auto()
    # Moves
    NOT_STARTED = auto()
    NOT_YOUR_BUTTON = auto()
    UNREADABLE_MOVE = auto()
    NO_HINTS = auto()
    # Past games
    NONE_FINISHED = auto()
    NOT_YOUR_GAME = auto()
    UNFINISHED = auto()
    DAILY_SECRET = auto()
    NO_OWN_MOVES = auto()
    NOT_YOUR_MOVE = auto()
    NO_MISTAKES = auto()
    RECORD_TOO_BIG = auto()
    RECORD_NOT_TEXT = auto()
    RECORD_NOT_JSON = auto()
    RECORD_INVALID = auto()
    RECORD_UNFINISHED = auto()
    # What Discord lets the bot do
    NEEDS_BOT_USER = auto()
    NEEDS_THREAD_ACCESS = auto()
    NEEDS_VIEW = auto()
    NEEDS_SEND = auto()
    NEEDS_SEND_IN_THREADS = auto()
    NEEDS_CREATE_THREADS = auto()
    NEEDS_ATTACH = auto()
    THREAD_LOCKED = auto()
    CHANNEL_DELETED = auto()
    CHANNEL_REFUSES = auto()
    NO_THREADS_HERE = auto()
    THREAD_FAILED = auto()
    POST_FAILED = auto()
    # Any request
    UNKNOWN_BUTTON = auto()
    COMMAND_CHANGED = auto()
    TOO_FAST = auto()
    STILL_WORKING = auto()
    JUST_DONE = auto()
    RESTARTING = auto()
    NOT_SAVED = auto()
    INTERNAL_ERROR = auto()


class RefusalError(Exception):
    """A request was refused, and changed nothing. `values` fill the sentence that says why."""

    def __init__(self, code: Refusal, /, **values: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.values = values


class OffLessonError(Exception):
    """A tutorial move was legal, but not the one that the lesson asks for."""

    def __init__(self, topic: Topic, *, right_scout: bool = False) -> None:
        """`right_scout` says that only its show, or the lack of one, was wrong."""
        super().__init__(topic)
        self.right_scout = right_scout
        self.topic = topic
