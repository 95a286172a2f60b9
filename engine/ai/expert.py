"""The players that use the network, and the advice that it gives."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.ai.features import survey
from engine.ai.forecast import Forecasts, forecast, outcomes
from engine.ai.heuristic import appraise
from engine.ai.memory import Memory, pile, recall, remember
from engine.ai.network import Floats, shipped
from engine.ai.options import NARROW, Breadth, options
from engine.ai.player import Advice, require_turn, slip
from engine.ai.standing import known_ending
from engine.ai.winning import Stakes
from engine.board import Board
from engine.cards import Cards, flip_hand
from engine.legal import to_action, to_move
from engine.moves import FLIP, KEEP, Move
from engine.observation import Observation

_BUDGET = 36_000  # moves times the square of the hand's size, which is what judging them costs
_HUGE = 22  # cards; only a player who hoards on purpose holds more
_TRUST = 0.8  # in the look ahead, against the network's first impression


class Effort(NamedTuple):
    """How many moves a network player weighs, and how far it follows them."""

    breadths: tuple[Breadth, ...]  # the first that fits the budget is used, or else the last
    # With two players a scouter moves again: how many scouts to follow up, at each depth.
    follow_ups: tuple[int, ...]


FULL = Effort((Breadth(12, 3, True), Breadth(8, 1, True), NARROW), follow_ups=(4, 2))
GLANCE = Effort((NARROW,), follow_ups=())


class _Judge:
    """Weighs the moves of one turn."""

    def __init__(self, observation: Observation, effort: Effort) -> None:
        self._seat = require_turn(observation)
        self._seen = observation
        self._effort = effort
        self._stakes = Stakes.of(observation, self._seat)

    def shortlist(self) -> list[Move]:
        if self._seen.flipping:
            return [KEEP, FLIP]
        board, hand = self._seen.board, self._seen.hand
        for breadth in self._effort.breadths[-1 if len(hand) > _HUGE else 0 :]:
            actions = options(board, hand, breadth)
            if len(actions) * len(hand) ** 2 <= _BUDGET:
                break
        if len(hand) > _HUGE:  # the cost now grows with the cube, so a rule of thumb picks a few
            actions.sort(key=lambda action: -appraise(board, hand, action))
            del actions[_BUDGET * _HUGE // len(hand) ** 3 :]
        return [to_move(action) for action in actions]

    def weigh(self, moves: list[Move]) -> list[Advice]:
        """The best move is worth the lead it should bring; the others trail by utility lost."""
        board, hand = self._seen.board, self._seen.hand
        if self._seen.flipping:
            positions = [(board, flip_hand(hand) if move.flip else hand) for move in moves]
            follow_ups: tuple[int, ...] = ()
        else:
            positions = outcomes(board, hand, [to_action(move) for move in moves])
            follow_ups = self._effort.follow_ups
        forecasts, utility = self._look(board, hand, recall(self._seen), positions, follow_ups)
        best = utility.argmax()
        behind = (utility[best] - utility) / self._stakes.per_point(forecasts)
        return list(map(Advice, moves, (forecasts.expected[best, 0] - behind).tolist()))

    def _look(
        self,
        board: Board,
        hand: Cards,
        memory: Memory,
        positions: list[tuple[Board, Cards]],
        follow_ups: tuple[int, ...],
    ) -> tuple[Forecasts, Floats]:
        seat = self._seat
        forecasts = forecast(shipped(), survey(board, hand, memory, seat), positions)
        utility = self._stakes.utility(forecasts)
        if not follow_ups:
            return forecasts, utility
        again = [
            index
            for index, (after, kept) in enumerate(positions)
            if after.turn == seat and known_ending(after, seat, kept) is None
        ]
        again.sort(key=lambda index: -utility[index])
        followed, rest = again[: follow_ups[0]], again[follow_ups[0] :]
        for index in followed:
            after, kept = positions[index]
            recalled = remember(memory, seat, board.table, pile(kept) & ~pile(hand), ())
            onward = outcomes(after, kept, options(after, kept, NARROW))
            best = self._look(after, kept, recalled, onward, follow_ups[1:])[1].max()
            utility[index] += _TRUST * (best - utility[index])
        if rest:  # these looked worse than the followed ones, and must not overtake them unchecked
            utility[rest] -= max(0, utility[rest[0]] - utility[followed].min())
        return forecasts, utility


def advise(observation: Observation, effort: Effort = FULL) -> Sequence[Advice]:
    judge = _Judge(observation, effort)
    return sorted(judge.weigh(judge.shortlist()), key=lambda advice: -advice.points)


def regret(observation: Observation, move: Move) -> tuple[Move, float]:
    observation.check(move)
    advice = advise(observation)
    best, worth = advice[0].move, dict(advice)
    if move not in worth:
        worth = dict(_Judge(observation, FULL).weigh([*worth, move]))
    return best, max(0.0, worth[best] - worth[move])


class NetworkPlayer:
    """Plays the best advice, after misjudging each move by up to `noise` points either way."""

    def __init__(self, random: Random, effort: Effort, noise: float) -> None:
        self._random = random
        self._effort = effort
        self._noise = noise

    def choose(self, observation: Observation) -> Move:
        advice = advise(observation, self._effort)
        return max(advice, key=lambda each: each.points + slip(self._random, self._noise)).move
