"""Plays levels against each other."""

from __future__ import annotations

import math
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.ai import make_player
from engine.game import Game
from engine.scoring import Ending

_Z = 1.96  # for 95% confidence


class Standing(NamedTuple):
    """How one seat of a level did, on average. A shared win is split."""

    level: str
    seats: int
    share: float
    low: float  # the ends of the 95% confidence interval
    high: float
    lead: float  # points a round over the mean of the other seats
    slow_move: float  # seconds of processor time that 99% of its moves stay under


class Report(NamedTuple):
    """The outcome of a competition."""

    standings: tuple[Standing, ...]  # one for each level, in the order first named
    endings: Counter[Ending]  # of every round played


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest near 0 and 1. Split wins only make it cautious."""
    pull = _Z**2 / games
    middle = (share + pull / 2) / (1 + pull)
    half = _Z * math.sqrt(share * (1 - share) / games + pull / (4 * games)) / (1 + pull)
    return max(0.0, middle - half), min(1.0, middle + half)


def _play(seated: Sequence[str], deal: int, seed: int, times: dict[str, list[float]]) -> Game:
    game = Game.deal(len(seated), deal)
    players = [make_player(level, seed * len(seated) + seat) for seat, level in enumerate(seated)]
    while not game.over:
        seat = game.to_move[0]
        began = time.thread_time()
        move = players[seat].choose(game.observe(seat))
        times[seated[seat]].append(time.thread_time() - began)
        game = game.play(seat, move)
    return game


def compete(levels: Sequence[str], games: int, seed: int = 0) -> Report:
    """Play `games` games with one seat for each entry of `levels`.

    Everyone moves on a seat after each game, and a deal is kept until all have held every hand,
    which cancels much of the luck. Raises `ValueError` for a table that cannot be set up.
    """
    if games < 1:
        raise ValueError("there must be at least one game")
    players = len(levels)
    Game.deal(players, seed)  # refuses a wrong number of players
    wins, leads = dict.fromkeys(levels, 0.0), dict.fromkeys(levels, 0.0)
    times: dict[str, list[float]] = {level: [] for level in levels}
    endings: Counter[Ending] = Counter()
    for number in range(games):
        deal, shift = divmod(number, players)
        seated = [*levels[shift:], *levels[:shift]]
        game = _play(seated, seed + deal, seed + number, times)
        endings.update(result.ending for result in game.results)
        for seat in game.winners:
            wins[seated[seat]] += 1 / len(game.winners)
        for level, total in zip(seated, game.totals, strict=True):
            leads[level] += total - (sum(game.totals) - total) / (players - 1)

    standings = []
    for level, seats in Counter(levels).items():
        share = min(1.0, wins[level] / games)
        low, high = interval(share, games)
        lead = leads[level] / (games * players * seats)
        slow = statistics.quantiles(times[level], n=100, method="inclusive")[-1]
        standings.append(
            Standing(level, seats, share / seats, low / seats, high / seats, lead, slow)
        )
    return Report(tuple(standings), endings)
