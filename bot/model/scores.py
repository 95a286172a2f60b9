"""What people have achieved."""

from typing import NamedTuple

from bot.model.page import Page
from engine import Level

FEW_GAMES = 5  # a rating that rests on fewer is marked as uncertain


class Stats(NamedTuple):
    """A person's figures on one server, or those of a single game."""

    games: int
    wins: int
    rounds: int
    points: int
    rounds_ended: int
    best_round: int
    streak: int
    best_streak: int


class LevelRecord(NamedTuple):
    """A person's games on one server in which that was the strongest computer player's level."""

    level: Level
    games: int
    wins: int


class Rating(NamedTuple):
    """A person's rating on one server."""

    user: int
    name: str
    mu: float
    sigma: float
    points: int  # as the leaderboard shows it
    games: int


class BoardLine(NamedTuple):
    """A line of a leaderboard."""

    place: int  # from 1, and shared on a tie
    user: int
    name: str
    points: int
    games: int  # that a rating rests on, or daily deals in a row


class Board(NamedTuple):
    """A page of a leaderboard, and its reader's own line wherever that is."""

    page: Page[BoardLine]
    own: BoardLine | None
    size: int  # how many people are on it


class Season(NamedTuple):
    """A stretch of one server's ratings."""

    number: int  # from 1
    began_at: float | None  # unknown for a first season that is still going
    ended_at: float | None = None
