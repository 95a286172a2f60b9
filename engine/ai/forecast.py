"""How the network expects the round to end after each move. Training compiles this module."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.ai.features import Context, add_position
from engine.ai.network import MOVES_LEFT, OUTPUTS, UNITS, Floats, Network, embed, layers
from engine.ai.standing import impatience, known_ending, lead
from engine.board import Action, Board, act
from engine.cards import Cards
from engine.scoring import Ending

# Without a small charge for each move, self-play learns never to end a round.
MOVE_CHARGE = 0.08

type Position = tuple[Board, Cards]  # with the hand of the seat that is choosing


class Forecasts(NamedTuple):
    """One row for each position, with the network's outputs as columns."""

    settled: Floats  # the leads already on the board
    expected: Floats  # those plus what is to come
    charges: Floats  # points off for dragging the round out
    over: NDArray[np.bool_]  # whether the round has ended, which leaves nothing to come
    rows: list[int]  # the inputs, position after position; none where the round is over
    stops: list[int]  # where each position's inputs end


def settle(into: Floats, board: Board, seat: int, how: Ending | None) -> None:
    """Write each seat's lead on the board, counting from `seat`."""
    for offset in range(board.players):
        into[offset] = lead(board, (seat + offset) % board.players, how)


def outcomes(board: Board, hand: Cards, actions: list[Action]) -> list[Position]:
    return [act(board, hand, action) for action in actions]


def forecast(network: Network, context: Context, positions: list[Position]) -> Forecasts:
    """Judge positions that the surveying seat can bring about with one move."""
    seat = context.seat
    settled = np.zeros((len(positions), OUTPUTS), np.float32)
    charges = np.zeros(len(positions), np.float32)
    over = np.zeros(len(positions), np.bool_)
    rows = context.rows[:0]  # empty, with a type that the compiler can tell
    stops = []
    for index, (board, hand) in enumerate(positions):
        how = known_ending(board, seat, hand)
        settle(settled[index], board, seat, how)
        charges[index] = impatience(board, seat, how)
        over[index] = how is not None
        if how is None:
            add_position(rows, context, board, hand)
        stops.append(len(rows))

    first = embed(network.embedding, context.rows, rows, stops)
    to_come = layers(network, positions[0][0].players, first)[2]
    expected = settled.copy()
    for index in range(len(positions)):
        if not over[index]:
            for output in range(OUTPUTS):
                expected[index, output] += to_come[index, output] * UNITS[output]
            charges[index] += MOVE_CHARGE * expected[index, MOVES_LEFT]
    return Forecasts(settled, expected, charges, over, rows, stops)
