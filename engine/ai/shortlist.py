"""The moves that the network judges. Training compiles this module."""

from engine.ai.heuristic import appraise
from engine.ai.options import Breadth, options
from engine.board import NO_SCOUT, Action, Board
from engine.cards import Cards

FEW_SCOUT_AND_SHOWS = 12


def shortlist(board: Board, hand: Cards, breadth: Breadth, scout_and_shows: int) -> list[Action]:
    """`options`, with at most that many Scout & Shows, which are most of them and mostly poor.

    Those that are kept stay in their order, which breaks ties between equal forecasts.
    """
    found, both = [], []
    for action in options(board, hand, breadth):
        if action.end != NO_SCOUT and action.start < action.stop:
            both.append(action)
        else:
            found.append(action)
    if len(both) <= scout_and_shows:
        return found + both
    ranks = [(appraise(board, hand, action, 1.0), index) for index, action in enumerate(both)]
    best_dropped = sorted(ranks)[-scout_and_shows - 1]
    return found + [both[index] for worth, index in ranks if (worth, index) > best_dropped]
