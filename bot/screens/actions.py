"""What buttons do. A `custom_id` is one of these and its fields, so it needs no stored view."""

from __future__ import annotations

from enum import StrEnum, auto

SEPARATOR = ":"
TAG = "#"  # ends the fields; what follows only tells apart two buttons that do the same


class Do(StrEnum):
    # The lobby
    JOIN = auto()
    LEAVE = auto()
    START = auto()
    ADD_COMPUTER = auto()
    REMOVE_COMPUTER = auto()
    LEVEL = auto()
    REMOVE = auto()
    THREAD = auto()
    REMATCH = auto()
    # The hand panel
    HAND = auto()
    PICK = auto()
    CARD = auto()
    MOVE = auto()
    HINT = auto()
    OPTIONS = auto()
    AWAY = auto()
    VOTE = auto()
    END = auto()
    # Private tables
    SOLO = auto()
    TUTORIAL = auto()
    DAILY = auto()
    SHARE = auto()
    # Looking back
    HISTORY = auto()
    REPLAY = auto()
    EXPORT = auto()
    REVIEW = auto()
    DECISION = auto()
    RETRY = auto()
    STATS = auto()
    LEADERBOARD = auto()
    # Everything else
    RULES = auto()
    GAMES = auto()
    ALERTS = auto()
    HIDE = auto()
    PRIVACY = auto()
    DOWNLOAD = auto()
    ERASE = auto()
    SETTINGS = auto()
    SET_CLOCK = auto()
    SET_THREADS = auto()
    SET_RATED = auto()
    SET_LANGUAGE = auto()
    SEASON = auto()

    def of(self, *fields: object, tag: str = "") -> str:
        custom_id = SEPARATOR.join((self, *map(str, fields)))
        return custom_id + TAG + tag if tag else custom_id
