"""Listing, replaying and reviewing finished games."""

from dataclasses import dataclass
from functools import partial
from typing import Self

from bot.model import REVIEWED
from bot.screens.actions.base import PageAction, TableAction
from bot.screens.custom_id import Action, Fields, read_number


@dataclass(frozen=True)
class History(Action):
    """List the person's finished games, or the channel's."""

    name = "history"
    in_channel: bool
    page: int = 0

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.flag(), fields.page())


@dataclass(frozen=True)
class Replay(TableAction):
    """Show a game after `turn` moves. With no `turn`, it opens in a new message."""

    name = "replay"
    turn: int | None = None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.number() if fields.remain else None)


@dataclass(frozen=True)
class MoveAction(TableAction):
    """An action on a finished game as it stood after `turn` moves."""

    turn: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.number())


class NextMistake(MoveAction):
    """Step to the person's next mistake, or after their last one to the first."""

    name = "next_mistake"


class PostReplay(MoveAction):
    """Post the replay in the channel."""

    name = "post_replay"


class SharedReplay(MoveAction):
    """Step a posted replay, for everybody."""

    name = "shared_replay"


class Export(TableAction):
    """Attach a game's record."""

    name = "export"


class Review(TableAction):
    """Review the person's game, in a new message."""

    name = "review"


class ReviewSummary(TableAction):
    """Go back to a review's summary."""

    name = "summary"


@dataclass(frozen=True)
class ReviewPage(TableAction):
    """Show one of the decisions that a review found, which were made at `turns`."""

    name = "decision"
    turns: tuple[int, ...]
    page: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        turn = partial(read_number, below=10**4)
        return cls(fields.number(), fields.several(turn, 1, REVIEWED), fields.page())


class TryAgain(MoveAction):
    """Play on from just before a reviewed move."""

    name = "retry"


class ServerGames(PageAction):
    """List the server's running and recent games, for a moderator."""

    name = "server_games"
