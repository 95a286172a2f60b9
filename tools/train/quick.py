"""A network's forecasts through the code that training compiles, for duels of many games."""

from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.ai.features import survey
from engine.ai.forecast import Forecasts, Position, forecast
from engine.ai.memory import Memory
from engine.ai.network import Floats, Network
from engine.board import Board
from engine.cards import Card, Cards
from tools.train.compiled import jit

type Numbers = NDArray[np.int64]

_HEAD = 26  # numbers in a position before its cards


def quick_forecast(
    network: Network, now: Position, memory: Memory, seat: int, positions: list[Position]
) -> Forecasts:
    """As `engine.ai.expert.shipped_forecast`, up to rounding, and without the inputs."""
    numbers = np.fromiter(
        chain.from_iterable(_packed(*each) for each in (now, *positions)), np.int64
    )
    padded = Memory(memory.unshown, *(_five(by_seat) for by_seat in memory[1:]))
    return Forecasts(*_forecast(network, numbers, padded, seat), rows=[], stops=[])


def _five(by_seat: Any) -> tuple[int, ...]:
    """Compiled code has five of everything that is by seat."""
    return (*by_seat, 0, 0, 0)[:5]


def _packed(board: Board, hand: Cards) -> chain[int]:
    sizes = len(board.table), len(hand)
    return chain(board[:4], sizes, *map(_five, board[5:]), *board.table, *hand)


@jit
def _unpacked(numbers: Numbers) -> Position:
    n: Any = numbers
    cards: Any = [Card(n[_HEAD + 2 * at], n[_HEAD + 2 * at + 1]) for at in range(n[4] + n[5])]
    board = Board(
        n[0],
        n[1],
        n[2],
        n[3],
        cards[: n[4]],
        (n[6], n[7], n[8], n[9], n[10]),
        (n[11], n[12], n[13], n[14], n[15]),
        (n[16], n[17], n[18], n[19], n[20]),
        (n[21] > 0, n[22] > 0, n[23] > 0, n[24] > 0, n[25] > 0),
    )
    return board, cards[n[4] :]


@jit
def _forecast(
    network: Network, numbers: Numbers, memory: Memory, seat: int
) -> tuple[Floats, Floats, Floats, NDArray[np.bool_]]:
    positions = []
    while len(numbers):
        positions.append(_unpacked(numbers))
        numbers = numbers[_HEAD + 2 * (numbers[4] + numbers[5]) :]
    board, hand = positions[0]
    found = forecast(network, survey(board, hand, memory, seat), positions[1:])
    return found.settled, found.expected, found.charges, found.over
