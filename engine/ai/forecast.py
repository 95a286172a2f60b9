"""How the network expects the round to end after each move. Training compiles this module."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from engine.ai.features import Context, add_position
from engine.ai.network import MOVES_LEFT, OUTPUTS, UNITS, Floats, Network, embed, layers
from engine.ai.standing import impatience, known_ending, lead
from engine.board import Action, Board, act
from engine.cards import Cards
from engine.scoring import Ending

# Without a small charge for each move, self-play learns never to end a round.
MOVE_CHARGE = 0.08


class Forecasts(NamedTuple):
    """One row for each position, with the network's outputs as columns."""

    settled: Floats  # the leads already on the board
    expected: Floats  # those plus what is to come
    charges: Floats  # points off for dragging the round out
    rows: list[int]  # the inputs, position after position; none where the round is over
    stops: list[int]


def settle(into: Floats, board: Board, seat: int, how: Ending | None) -> None:
    """Write each seat's lead on the board, counting from `seat`."""
    for offset in range(board.players):
        into[offset] = lead(board, (seat + offset) % board.players, how)


def outcomes(board: Board, hand: Cards, actions: list[Action]) -> list[tuple[Board, Cards]]:
    return [act(board, hand, action) for action in actions]


def forecast(network: Network, context: Context, positions: list[tuple[Board, Cards]]) -> Forecasts:
    """Judge positions that the surveying seat can bring about with one move."""
    seat = context.seat
    settled = np.zeros((len(positions), OUTPUTS), np.float32)
    charges = np.zeros(len(positions), np.float32)
    rows = context.rows[:0]
    stops = []
    for index, (board, hand) in enumerate(positions):
        how = known_ending(board, seat, hand)
        settle(settled[index], board, seat, how)
        charges[index] = impatience(board, seat, how)
        if how is None:
            add_position(rows, context, board, hand)
        stops.append(len(rows))

    first = embed(network.embedding, context.rows, rows, stops)
    to_come = layers(network, positions[0][0].players, first)[2]
    expected = settled.copy()
    for index in range(len(positions)):
        if stops[index] > (stops[index - 1] if index else 0):
            for output in range(OUTPUTS):
                expected[index, output] += to_come[index, output] * UNITS[output]
            charges[index] += MOVE_CHARGE * expected[index, MOVES_LEFT]
    return Forecasts(settled, expected, charges, rows, stops)
