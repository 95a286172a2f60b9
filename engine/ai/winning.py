"""From a forecast of this round to the chance of winning the game."""

from __future__ import annotations

import numpy as np

from engine.ai.network import VARIANCE, Floats

# By number of players: the variance of one seat's lead over a whole round, seen in self-play.
_ROUND_VARIANCE = (0.0, 0.0, 100.0, 80.0, 50.0, 36.0)
# What a point is worth beside the chance to win. It keeps play sensible in a decided game.
POINT = 0.004


def spreads(expected: Floats, players: int, rounds_left: int) -> Floats:
    """For each forecast, the gap in points that makes one seat e times likelier to finish ahead."""
    variance = np.maximum(expected[:, VARIANCE], 0) + rounds_left * _ROUND_VARIANCE[players]
    between_two = variance * 2 * (players - 1) / players
    # 1.7 fits a logistic curve to the normal one.
    return (np.sqrt(between_two + 0.5) / 1.7).astype(np.float32)


def chances(expected: Floats, totals: Floats, rounds_left: int) -> Floats:
    """For each forecast, the chance that the first seat of `totals` wins."""
    players = len(totals)
    finals = expected[:, :players] * ((players - 1) / players) + totals
    gaps = (finals - finals[:, :1]) / spreads(expected, players, rounds_left).reshape(-1, 1)
    chance: Floats = 1 / np.exp(np.minimum(gaps, 30)).sum(1)
    return chance
