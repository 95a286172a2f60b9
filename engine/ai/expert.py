"""The players that use the network, and the advice that it gives."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from engine.ai.features import survey
from engine.ai.forecast import Forecasts, Position, forecast, outcomes
from engine.ai.heuristic import appraise
from engine.ai.memory import Memory, pile, recall, remember
from engine.ai.network import Floats, shipped
from engine.ai.options import NARROW, Breadth, options
from engine.ai.player import Advice, require_turn, slip
from engine.ai.shortlist import FEW_SCOUT_AND_SHOWS, shortlist
from engine.ai.standing import known_ending
from engine.ai.winning import Stakes
from engine.board import Board
from engine.cards import Cards, flip_hand
from engine.legal import to_action, to_move
from engine.moves import FLIP, KEEP, Move
from engine.observation import Observation

_HUGE_HAND = 22  # cards; only a player who hoards on purpose holds more
_SHRINK = 0.9  # the best of several noisy forecasts is too high; `tools.review_costs` measures that
_TRUST = 0.8  # in the look ahead, against the network's first impression


class Effort(NamedTuple):
    """How many moves a network player weighs, and how far it follows them."""

    breadths: tuple[Breadth, ...]  # the first that fits the budget is used, or else the last
    scout_and_shows: int  # at most
    budget: int  # moves times the square of the hand's size, which is what judging them costs
    # With two players a scouter moves again: how many scouts to follow up, at each depth.
    follow_ups: tuple[int, ...]


FULL = Effort(
    (Breadth(12, 3, True), Breadth(8, 1, True), NARROW),
    scout_and_shows=60,
    budget=18_000,
    follow_ups=(3, 1),
)
LIGHT = Effort((NARROW,), FEW_SCOUT_AND_SHOWS, FULL.budget, follow_ups=())

# Given a seat's position, memory and number, its forecasts for the positions that it could reach.
type Forecaster = Callable[[Position, Memory, int, list[Position]], Forecasts]


def shipped_forecast(
    now: Position, memory: Memory, seat: int, positions: list[Position]
) -> Forecasts:
    return forecast(shipped(), survey(*now, memory, seat), positions)


class _Weighed(NamedTuple):
    """A move, and two measures of it in points."""

    move: Move
    worth: float  # the best move's lead, less the utility that this one gives up
    lead: float  # what it should bring in this round


class _Judge:
    """Weighs the moves of one turn."""

    def __init__(
        self, observation: Observation, effort: Effort, forecaster: Forecaster = shipped_forecast
    ) -> None:
        self._forecaster = forecaster
        self._seat = require_turn(observation)
        self._seen = observation
        self._effort = effort
        self._stakes = Stakes.of(observation, self._seat)

    def shortlist(self) -> list[Move]:
        if self._seen.flipping:
            return [KEEP, FLIP]
        board, hand = self._seen.board, self._seen.hand
        breadths, scout_and_shows, budget, _ = self._effort
        for breadth in breadths[-1 if len(hand) > _HUGE_HAND else 0 :]:
            actions = shortlist(board, hand, breadth, scout_and_shows)
            if len(actions) * len(hand) ** 2 <= budget:
                break
        if len(hand) > _HUGE_HAND:
            # The cost grows with the cube of such a hand's size, so a rule of thumb picks a few.
            actions.sort(key=lambda action: -appraise(board, hand, action))
            del actions[budget * _HUGE_HAND // len(hand) ** 3 :]
        return [to_move(action) for action in actions]

    def weigh(self, moves: list[Move]) -> list[_Weighed]:
        """Best first."""
        board, hand = self._seen.board, self._seen.hand
        if self._seen.flipping:
            positions = [(board, flip_hand(hand) if move.flip else hand) for move in moves]
            follow_ups: tuple[int, ...] = ()
        else:
            positions = outcomes(board, hand, [to_action(move) for move in moves])
            follow_ups = self._effort.follow_ups
        forecasts, utility, leads = self._look(
            board, hand, recall(self._seen), positions, follow_ups
        )
        best = utility.argmax()
        behind = (utility[best] - utility) / self._stakes.per_point(forecasts)
        worths = forecasts.expected[best, 0] - behind
        weighed = map(_Weighed, moves, worths.tolist(), leads.tolist(), strict=True)
        return sorted(weighed, key=lambda each: -each.worth)

    def _look(
        self,
        board: Board,
        hand: Cards,
        memory: Memory,
        positions: list[Position],
        follow_ups: tuple[int, ...],
    ) -> tuple[Forecasts, Floats, Floats]:
        """The forecasts, and then by position its utility and its lead, after looking ahead."""
        seat = self._seat
        forecasts = self._forecaster((board, hand), memory, seat, positions)
        utility, leads = self._stakes.utility(forecasts), forecasts.expected[:, 0].copy()
        if not follow_ups:
            return forecasts, utility, leads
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
            _, utilities, later = self._look(after, kept, recalled, onward, follow_ups[1:])
            utility[index] += _TRUST * (utilities.max() - utility[index])
            leads[index] += _TRUST * (later[utilities.argmax()] - leads[index])
        if rest:  # these looked worse than the followed ones, and must not overtake them unchecked
            utility[rest] -= max(0, utility[rest[0]] - utility[followed].min())
        return forecasts, utility, leads


def advise(observation: Observation) -> Sequence[Advice]:
    judge = _Judge(observation, FULL)
    return _as_advice(judge.weigh(judge.shortlist()))


def regret(observation: Observation, move: Move) -> tuple[Move, float]:
    observation.check(move)
    advice = advise(observation)
    best, worth = advice[0].move, dict(advice)
    if move not in worth:
        worth = dict(_as_advice(_Judge(observation, FULL).weigh([*worth, move])))
    return best, max(0.0, worth[best] - worth[move])


def _as_advice(weighed: Sequence[_Weighed]) -> list[Advice]:
    """A move is said to cost only the points that it should lose.

    In a last round the chance of winning can turn on more than that, and would overstate them.
    """
    _, worth, lead = weighed[0]
    costs = (_SHRINK * min(worth - each.worth, lead - each.lead) for each in weighed)
    rising = accumulate(costs, max)
    return [Advice(each.move, worth - cost) for each, cost in zip(weighed, rising, strict=True)]


class NetworkPlayer:
    """Plays the best advice, after misjudging each move by up to `noise` points either way."""

    def __init__(
        self,
        random: Random,
        effort: Effort,
        noise: float,
        forecaster: Forecaster = shipped_forecast,
    ) -> None:
        self._forecaster = forecaster
        self._random = random
        self._effort = effort
        self._noise = noise

    def choose(self, observation: Observation) -> Move:
        judge = _Judge(observation, self._effort, self._forecaster)
        weighed = judge.weigh(judge.shortlist())
        return max(weighed, key=lambda each: each.worth + slip(self._random, self._noise)).move
