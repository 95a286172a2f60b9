"""What people have achieved."""

from __future__ import annotations

from typing import NamedTuple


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


class Rating(NamedTuple):
    """A person's rating on one server."""

    user: int
    name: str
    mu: float
    sigma: float
    points: int  # as the leaderboard shows it
    games: int


class DailyScore(NamedTuple):
    """A line of the daily deal's leaderboard."""

    user: int
    name: str
    points: int
    streak: int
