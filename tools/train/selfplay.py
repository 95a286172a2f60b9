"""Plays rounds with the network in every seat, and turns them into training examples."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.ai.features import Context, survey
from engine.ai.forecast import Forecasts, forecast, outcomes, settle
from engine.ai.memory import Pile, bit, blank, pile, remember
from engine.ai.network import MOVES_LEFT, OUTPUTS, UNITS, VARIANCE, Floats, Network
from engine.ai.options import NARROW
from engine.ai.shortlist import FEW_SCOUT_AND_SHOWS, shortlist
from engine.board import MOVE_LIMIT, NO_SCOUT, end_card, ending, is_stuck, opening
from engine.cards import HAND_SIZES, Card, Cards, deck
from tools.train.compiled import jit

type Deck = NDArray[np.int64]  # a row of two numbers for each card

MOST_INPUTS = 200  # an example with more, which is very rare, loses the rest
MOST_EXAMPLES = MOVE_LIMIT + 5  # in one round


class Examples(NamedTuple):
    """Positions as the network's input rows, with the values to learn for them."""

    rows: NDArray[np.int16]
    lengths: NDArray[np.int16]
    targets: Floats

    @classmethod
    def empty(cls, count: int) -> Examples:
        return cls(
            np.zeros((count, MOST_INPUTS), np.int16),
            np.zeros(count, np.int16),
            np.zeros((count, OUTPUTS), np.float32),
        )


class Step(NamedTuple):
    """One decision, with the forecasts for the move made and for the best one."""

    seat: int
    example: int  # -1 if the move ended the round, which leaves nothing to predict
    settled: Floats
    chosen: Floats
    best: Floats


@jit
def _deal(
    cards: Deck, players: int, size: int, random: np.random.Generator
) -> tuple[list[Cards], list[Pile]]:
    """The hands, and by seat the cards that, for all it knows, may be in this round."""
    shuffled: Any = [  # compiled code holds `Cards` in lists
        Card(cards[index, side], cards[index, 1 - side])
        for index in random.permutation(len(cards))
        for side in (int(random.random() < 0.5),)
    ]
    hands = [shuffled[seat * size : (seat + 1) * size] for seat in range(players)]
    everything = pile(shuffled)
    possible = [everything] * players
    if players == 2 and random.random() < 0.5:
        # A second round: each has seen the first one's cards, bar a few that the other kept.
        for seat in range(players):
            unseen = 0 if random.random() < 0.3 else 1 + int(6 * random.random())
            possible[seat] = pile(shuffled[: 2 * size + unseen])
    return hands, possible


@jit
def _decide(
    context: Context,
    forecasts: Forecasts,
    temperature: float,
    random: np.random.Generator,
    examples: Examples,
    count: int,
) -> tuple[int, Step]:
    """Draw a move by softmax, and store its inputs as example `count`."""
    scores = forecasts.expected[:, 0] - forecasts.charges
    best = int(np.argmax(scores))
    odds = np.cumsum(np.exp((scores - scores[best]) / temperature))
    choice = min(int(np.searchsorted(odds, random.random() * odds[-1])), len(odds) - 1)

    own = forecasts.rows[forecasts.stops[choice - 1] if choice else 0 : forecasts.stops[choice]]
    rows = (context.rows + own)[:MOST_INPUTS]
    for position, row in enumerate(rows):
        examples.rows[count, position] = row
    examples.lengths[count] = len(rows)
    settled, expected = forecasts.settled, forecasts.expected
    example = -1 if forecasts.over[choice] else count
    return choice, Step(context.seat, example, settled[choice], expected[choice], expected[best])


@jit
def _add_targets(
    steps: list[Step], seat: int, final: Floats, trace: float, examples: Examples
) -> None:
    """TD(`trace`) targets for one seat, working back from the round's `final` leads.

    Each step is valued by the best move at the next one, so exploring does not count against it.
    """
    target, following = final.copy(), final
    for step in steps[::-1]:
        if step.seat != seat:
            continue
        target[VARIANCE] += (following[0] - step.chosen[0]) ** 2
        for output in range(OUTPUTS):
            if step.example >= 0:
                to_come = target[output] - step.settled[output]
                examples.targets[step.example, output] = to_come / UNITS[output]
            target[output] = step.best[output] + trace * (target[output] - step.chosen[output])
        target[MOVES_LEFT] += 1
        following = step.best


@jit
def _play_round(
    network: Network,
    hands: list[Cards],
    possible: list[Pile],
    temperature: float,
    trace: float,
    random: np.random.Generator,
    examples: Examples,
    count: int,
) -> int:
    players = len(hands)
    board = opening(players, 0, hands[0])
    memories = [blank(players, cards) for cards in possible]
    steps = []
    for seat in range(players):
        context = survey(board, hands[seat], memories[seat], seat)
        flipped: Any = [Card(card.down, card.up) for card in hands[seat]]
        positions = [(board, hands[seat]), (board, flipped)]
        forecasts = forecast(network, context, positions)
        choice, step = _decide(context, forecasts, temperature, random, examples, count)
        hands[seat] = positions[choice][1]
        steps.append(step)
        count += 1

    while True:
        seat, faced = board.turn, board.table
        context = survey(board, hands[seat], memories[seat], seat)
        # `expert` can safely weigh more, as a position's inputs do not tell which move led to it.
        actions = shortlist(board, hands[seat], NARROW, FEW_SCOUT_AND_SHOWS)
        positions = outcomes(board, hands[seat], actions)
        forecasts = forecast(network, context, positions)
        choice, step = _decide(context, forecasts, temperature, random, examples, count)
        board, hands[seat] = positions[choice]
        steps.append(step)
        count += step.example >= 0

        action = actions[choice]
        scouted = 0 if action.end == NO_SCOUT else bit(end_card(faced, action.end, False))
        shown = board.table[: action.stop - action.start]
        for other in range(players):
            memories[other] = remember(memories[other], seat, faced, scouted, shown)
        how = ending(board, is_stuck(board, hands[board.turn]))
        if how is not None:
            for seat in range(players):
                final = np.zeros(OUTPUTS, np.float32)
                settle(final, board, seat, how)
                _add_targets(steps, seat, final, trace, examples)
            return count


@jit
def _play_rounds(
    network: Network,
    cards: Deck,
    players: int,
    size: int,
    temperature: float,
    trace: float,
    random: np.random.Generator,
    examples: Examples,
) -> tuple[int, int]:
    count = rounds = 0
    while count + MOST_EXAMPLES <= len(examples.lengths):
        hands, possible = _deal(cards, players, size, random)
        count = _play_round(network, hands, possible, temperature, trace, random, examples, count)
        rounds += 1
    return count, rounds


def play(
    network: Network,
    players: int,
    at_least: int,
    temperature: float,
    trace: float,
    random: np.random.Generator,
) -> tuple[Examples, int]:
    """Examples from whole rounds, and how many rounds that took."""
    examples = Examples.empty(at_least + MOST_EXAMPLES)
    cards, size = np.array(deck(players)), HAND_SIZES[players]
    count, rounds = _play_rounds(
        network, cards, players, size, temperature, trace, random, examples
    )
    return Examples._make(array[:count] for array in examples), rounds
