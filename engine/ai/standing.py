"""Where a move leaves the scores, as far as its maker can tell. Training compiles this module."""

from engine.board import NOBODY, Board, ending, is_stuck, waived_seat
from engine.cards import Cards
from engine.scoring import Ending, tally

_PATIENCE = 50  # moves; an ordinary round is over by then


def known_ending(after: Board, seat: int, hand: Cards) -> Ending | None:
    """How the move that left `seat` with `hand` ends the round, whatever the others hold."""
    if after.owner == NOBODY:  # only a keep or a flip comes before the first show
        return None
    return ending(after, after.turn == seat and is_stuck(after, hand))


def points(board: Board, seat: int, how: Ending | None) -> int:
    """What `seat` scores if the round stops here."""
    waived = seat == waived_seat(board, how)
    return tally(board.captured[seat], board.chips[seat], board.hand_sizes[seat], waived)


def lead(board: Board, seat: int, how: Ending | None) -> float:
    """`points` less the mean of the other seats'."""
    total = 0
    for other in range(board.players):
        total += points(board, other, how)
    return (points(board, seat, how) * board.players - total) / (board.players - 1)


def impatience(after: Board, seat: int, how: Ending | None) -> float:
    """A charge on the cards kept that grows as a round drags on, so that nobody stalls for ever."""
    if how is not None:
        return 0.0
    return 0.05 * max(0, after.moves - _PATIENCE) * after.hand_sizes[seat]
