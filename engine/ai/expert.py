"""The players that use the network, and the advice that it gives."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

import numpy as np

from engine.ai.features import survey
from engine.ai.forecast import forecast, outcomes
from engine.ai.memory import recall
from engine.ai.network import Floats, shipped
from engine.ai.options import Breadth, options
from engine.ai.player import Advice, require_turn, slip
from engine.ai.winning import POINT, chances, spreads
from engine.cards import flip_hand
from engine.legal import to_action, to_move
from engine.moves import FLIP, KEEP, Move
from engine.observation import Observation

_BREADTHS = (Breadth(12, 3, True), Breadth(8, 1, True), Breadth(4, 1, False), Breadth(2, 1, False))
_EFFORT = 25_000  # moves times the square of the hand's size, which is what judging them costs
_WIDEST_GAP = 20  # in points, between a sure win and a sure loss


def _shortlist(observation: Observation) -> list[Move]:
    """As many moves as there is time to judge."""
    require_turn(observation)
    if observation.flipping:
        return [KEEP, FLIP]
    for breadth in _BREADTHS:
        actions = options(observation.board, observation.hand, breadth)
        if len(actions) * len(observation.hand) ** 2 <= _EFFORT:
            break
    return [to_move(action) for action in actions]


def _judge(observation: Observation, moves: list[Move]) -> Floats:
    """Each move's worth in points.

    The best is worth the lead that it is expected to bring in this round. The others trail it by
    the chance of winning the game that they give up, converted into points.
    """
    seat, board, hand = require_turn(observation), observation.board, observation.hand
    if observation.flipping:
        positions = [(board, flip_hand(hand) if move.flip else hand) for move in moves]
    else:
        positions = outcomes(board, hand, [to_action(move) for move in moves])
    forecasts = forecast(shipped(), survey(board, hand, recall(observation), seat), positions)
    expected = forecasts.expected.copy()
    expected[:, 0] -= forecasts.charges

    totals = np.roll(np.array(observation.totals, np.float32), -seat)
    rounds_left = observation.rounds - observation.round - 1
    chance = chances(expected, totals, rounds_left)
    utility = chance + POINT * expected[:, 0]
    per_point = (chance * (1 - chance)).max() / spreads(expected, len(totals), rounds_left).max()
    per_point = POINT + max(per_point, np.ptp(chance) / _WIDEST_GAP)
    best = utility.argmax()
    points: Floats = forecasts.expected[best, 0] + (utility - utility[best]) / per_point
    return points


def advise(observation: Observation) -> Sequence[Advice]:
    moves = _shortlist(observation)
    advice = map(Advice, moves, _judge(observation, moves).tolist())
    return sorted(advice, key=lambda each: -each.points)


def regret(observation: Observation, move: Move) -> tuple[Move, float]:
    observation.check(move)
    advice = advise(observation)
    best, listed = advice[0], dict(advice)
    if move in listed:
        return best.move, best.points - listed[move]
    points = _judge(observation, [*listed, move])
    return best.move, max(0.0, float(points[0] - points[-1]))


class NetworkPlayer:
    """Plays the best advice, after misjudging each move by up to `noise` points either way."""

    def __init__(self, random: Random, noise: float) -> None:
        self._random = random
        self._noise = noise

    def choose(self, observation: Observation) -> Move:
        advice = advise(observation)
        return max(advice, key=lambda each: each.points + slip(self._random, self._noise)).move
