"""Whose result is their own, and when those whose result is not gave it up."""

from collections.abc import Iterator

from bot.model import COMPUTER, ERASED, Forfeit
from bot.model.state import TableState
from engine import Move

STAND_IN_SHARE = 0.25  # of a person's turns; beyond it the result is the stand-in's, not theirs


def starter_played(state: TableState, number: int) -> bool:
    """Whether the person who started in that seat made a move, keeps and flips aside."""
    seat = state.table.seats[number]
    own = seat.starter or ERASED
    return seat.level is None and any(mover == own for _, _, mover in _moves(state, number))


def forfeit_of(state: TableState, number: int) -> Forfeit | None:
    """The first of leaving, being replaced by the clock, and going over the stand-in's share."""
    seat = state.table.seats[number]
    if seat.level or state.table.private:
        return None
    return min(filter(None, (seat.forfeit, _over_share(state, number))), default=None)


def _over_share(state: TableState, number: int) -> Forfeit | None:
    """Dated so that only someone who was gone at the time ranks below a player who quit.

    Gone means over the share, with two turns in a row played by the stand-in. Someone who was back
    before anybody quit has stayed and played, so their forfeit dates from the end.
    """
    own = state.table.seats[number].starter or ERASED
    quits = [
        seat.forfeit.moves for seat in state.table.seats if seat.forfeit and seat.forfeit.order
    ]
    turns = stand_ins = in_a_row = 0
    gone_since = None
    for index, move, mover in _moves(state, number):
        # With two players a scout is only the first part of a turn.
        if mover not in (own, COMPUTER) or (move.scout and state.game.players == 2):
            continue
        turns += 1
        if mover == COMPUTER:
            stand_ins, in_a_row = stand_ins + 1, in_a_row + 1
            if in_a_row > 1 and stand_ins > STAND_IN_SHARE * turns:
                gone_since = gone_since or index + 1
        else:
            in_a_row = 0
            if gone_since and not any(gone_since <= moves <= index for moves in quits):
                gone_since = None
    if stand_ins <= STAND_IN_SHARE * turns:
        return None
    return Forfeit(gone_since or len(state.movers) + 1, 0)


def _moves(state: TableState, number: int) -> Iterator[tuple[int, Move, int]]:
    """That seat's shows and scouts, each with its index in the game and its mover."""
    for index, ((seat, move), mover) in enumerate(zip(state.game.moves, state.movers, strict=True)):
        if seat == number and (move.scout or move.show):
            yield index, move, mover
