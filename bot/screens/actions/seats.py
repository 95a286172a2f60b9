"""Giving a seat up, and ending a game early."""

from dataclasses import dataclass
from typing import Self

from bot.model import MOST_SEATS, EndEffect, Leaving
from bot.screens.actions.base import TableAction
from bot.screens.custom_id import Action, Fields


@dataclass(frozen=True)
class Leave(TableAction):
    """Give up a seat, if that still does what the player was told."""

    name = "leave"
    expected: Leaving

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), Leaving(fields.text()))


class AskToLeave(TableAction):
    """Show in the panel what leaving would cost, and ask."""

    name = "ask_leave"


class StepAway(TableAction):
    """Let the stand-in play."""

    name = "away"


@dataclass(frozen=True)
class Vote(TableAction):
    """Vote to end the game, or take that vote back."""

    name = "vote"
    for_ending: bool

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.flag())


class AskToFinish(TableAction):
    """Ask in the panel whether this round should be the last."""

    name = "ask_finish"


@dataclass(frozen=True)
class VoteToFinish(TableAction):
    """Vote for that round, counted from 0, to be the last, or take the vote back."""

    name = "finish"
    round: int
    agrees: bool

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.number(MOST_SEATS), fields.flag())


@dataclass(frozen=True)
class EndGame(TableAction):
    """End the game or vote to, if that still does what the player was told."""

    name = "end"
    expected: EndEffect | None = None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), EndEffect(fields.text()) if fields.remain else None)


@dataclass(frozen=True)
class Cancel(Action):
    """Answer no to a question."""

    name = "cancel"
