"""Plays rounds with the network in every seat, and turns them into training examples.

Nobody sees where a scouted card goes, or which way up a hand is, so the others would have replied
just the same to another choice. An example of such a move has that other hand as its twin. The gap
between the two at the player's next turn is almost free of luck.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.ai.features import Context, survey
from engine.ai.forecast import Forecasts, forecast, outcomes, settle
from engine.ai.memory import Memory, Pile, bit, blank, pile, remember
from engine.ai.network import MOVES_LEFT, OUTPUTS, UNITS, VARIANCE, Floats, Network
from engine.ai.options import NARROW, options
from engine.board import MOVE_LIMIT, NO_SCOUT, Board, end_card, ending, is_stuck, opening
from engine.cards import HAND_SIZES, Card, Cards, deck
from engine.sets import strength
from tools.train.compiled import jit

Deck = NDArray[np.int64]  # a row of two numbers for each card

MOST_INPUTS = 160  # an example with more, which takes a huge hand, loses the rest
MOST_EXAMPLES = MOVE_LIMIT + 5  # in one round
_TWIN_TEMPERATURE = 0.7  # in points


class Examples(NamedTuple):
    """Positions as the network's input rows, with the values to learn for them."""

    rows: NDArray[np.int16]
    lengths: NDArray[np.int16]
    targets: Floats
    twin_rows: NDArray[np.int16]
    twin_lengths: NDArray[np.int16]  # 0 where there is no twin
    gaps: Floats  # the twin's values less the example's

    @classmethod
    def empty(cls, count: int) -> Examples:
        rows, lengths = np.zeros((count, MOST_INPUTS), np.int16), np.zeros(count, np.int16)
        values = np.zeros((count, OUTPUTS), np.float32)
        return cls(rows, lengths, values, rows.copy(), lengths.copy(), values.copy())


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
    """The hands, and by seat the cards that it knows to be out of this round."""
    shuffled: Any = [  # compiled code holds `Cards` in lists
        Card(cards[index, side], cards[index, 1 - side])
        for index in random.permutation(len(cards))
        for side in (int(random.random() < 0.5),)
    ]
    hands = [shuffled[seat * size : (seat + 1) * size] for seat in range(players)]
    everything = pile(shuffled)
    possible = [everything] * players
    if players == 2 and random.random() < 0.5:
        # A second round: each has observation the first one's cards, bar a few that the other kept.
        for seat in range(players):
            unseen = 0 if random.random() < 0.3 else 1 + int(6 * random.random())
            possible[seat] = pile(shuffled[: 2 * size + unseen])
    return hands, possible


@jit
def _draw(odds: Floats, random: np.random.Generator) -> int:
    sums = np.cumsum(odds)
    return min(int(np.searchsorted(sums, random.random() * sums[-1], "right")), len(sums) - 1)


@jit
def _store(into: NDArray[np.int16], context: Context, forecasts: Forecasts, choice: int) -> int:
    """Write that position's inputs. Returns how many there are: none if the round is over."""
    own = forecasts.rows[forecasts.stops[choice - 1] if choice else 0 : forecasts.stops[choice]]
    rows = (context.rows + own)[:MOST_INPUTS]
    for position, row in enumerate(rows):
        into[position] = row
    return len(rows) if len(own) else 0


@jit
def _twin(
    positions: list[tuple[Board, Cards]],
    forecasts: Forecasts,
    choice: int,
    random: np.random.Generator,
) -> int:
    """Another position that the other players could not tell from the chosen one, or -1."""
    board, hand = positions[choice]
    odds = np.exp((forecasts.expected[:, 0] - forecasts.expected[:, 0].max()) / _TWIN_TEMPERATURE)
    for index, (other, kept) in enumerate(positions):
        alike = pile(kept) == pile(hand) and pile(other.table) == pile(board.table)
        goes_on = forecasts.stops[index] > (forecasts.stops[index - 1] if index else 0)
        if index == choice or not (
            alike and goes_on and strength(other.table) == strength(board.table)
        ):
            odds[index] = 0
    return _draw(odds, random) if odds.any() else -1


@jit
def _worth(network: Network, board: Board, hand: Cards, memory: Memory, seat: int) -> Floats:
    """What `seat` expects with `hand`, once the turn has come to it."""
    how = ending(board, is_stuck(board, hand))
    if how is not None:
        final = np.zeros(OUTPUTS, np.float32)
        settle(final, board, seat, how)
        return final
    positions = outcomes(board, hand, options(board, hand, NARROW))
    forecasts = forecast(network, survey(board, hand, memory, seat), positions)
    best: Floats = forecasts.expected[np.argmax(forecasts.expected[:, 0] - forecasts.charges)]
    return best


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
    choice = _draw(np.exp((scores - scores[best]) / temperature), random)
    examples.lengths[count] = _store(examples.rows[count], context, forecasts, choice)
    settled, expected = forecasts.settled, forecasts.expected
    example = count if examples.lengths[count] else -1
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
                gap = examples.gaps[step.example, output] - following[output]
                examples.gaps[step.example, output] = gap / UNITS[output]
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
    twins, twinned = list(hands), [-1] * players  # by seat, a twin's hand and its example
    for seat in range(players):
        context = survey(board, hands[seat], memories[seat], seat)
        flipped: Any = [Card(card.down, card.up) for card in hands[seat]]
        positions = [(board, hands[seat]), (board, flipped)]
        forecasts = forecast(network, context, positions)
        choice, step = _decide(context, forecasts, temperature, random, examples, count)
        hands[seat] = positions[choice][1]
        twins[seat], twinned[seat] = positions[1 - choice][1], count
        rows = examples.twin_rows[count]
        examples.twin_lengths[count] = _store(rows, context, forecasts, 1 - choice)
        steps.append(step)
        count += 1

    while True:
        seat, faced = board.turn, board.table
        if twinned[seat] >= 0:
            examples.gaps[twinned[seat]] = _worth(network, board, twins[seat], memories[seat], seat)
            twinned[seat] = -1
        context = survey(board, hands[seat], memories[seat], seat)
        # A hand looks the same however it came about, so `expert` can safely consider more.
        actions = options(board, hands[seat], NARROW)
        positions = outcomes(board, hands[seat], actions)
        forecasts = forecast(network, context, positions)
        choice, step = _decide(context, forecasts, temperature, random, examples, count)
        board, hands[seat] = positions[choice]
        steps.append(step)
        twin = -1
        if step.example >= 0 and actions[choice].end != NO_SCOUT:
            twin = _twin(positions, forecasts, choice, random)
        if twin >= 0:
            twins[seat], twinned[seat] = positions[twin][1], count
            rows = examples.twin_rows[count]
            examples.twin_lengths[count] = _store(rows, context, forecasts, twin)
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
                if twinned[seat] >= 0 and seat == board.turn:  # the twin may not be stuck
                    worth = _worth(network, board, twins[seat], memories[seat], seat)
                    examples.gaps[twinned[seat]] = worth
                elif twinned[seat] >= 0:
                    examples.gaps[twinned[seat]] = final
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
