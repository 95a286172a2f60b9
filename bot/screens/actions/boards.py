"""A server's leaderboards and champions."""

from dataclasses import dataclass
from typing import Self

from bot.screens.actions.base import PageAction
from bot.screens.custom_id import Action, Fields


class Leaderboard(PageAction):
    """List the server's ratings."""

    name = "leaderboard"


@dataclass(frozen=True)
class SeasonAction(Action):
    """An action on a page of one season's leaderboard."""

    season: int
    page: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.page())


class PastBoard(SeasonAction):
    """List the ratings that a season ended with."""

    name = "past_board"


class EditBoard(SeasonAction):
    """Show an admin who is on the leaderboard, and who is off it."""

    name = "edit_board"


@dataclass(frozen=True)
class SetListed(SeasonAction):
    """Put a person on the server's leaderboards, or take them off."""

    name = "set_listed"
    listed: bool
    user: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.page(), fields.flag(), fields.number())


@dataclass(frozen=True)
class PostBoard(Action):
    """Post a season's leaderboard in the channel."""

    name = "post_board"
    season: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number())


@dataclass(frozen=True)
class Champions(Action):
    """List who won the past seasons, or the past events."""

    name = "champions"
    of_events: bool
    page: int = 0

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.flag(), fields.page())
