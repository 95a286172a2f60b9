"""Whose result is their own, and when those whose result is not gave it up."""

from __future__ import annotations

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
    """Dated from the turn at which the share went over the limit for good."""
    own = state.table.seats[number].starter or ERASED
    turns = stand_ins = 0
    over_since = None
    for index, move, mover in _moves(state, number):
        # With two players a scout is only the first part of a turn.
        if mover in (own, COMPUTER) and not (move.scout and state.game.players == 2):
            turns += 1
            stand_ins += mover == COMPUTER
            over = stand_ins > STAND_IN_SHARE * turns
            over_since = (over_since or index + 1) if over else None
    if over_since is None:
        return None
    # One missed turn in a short game is no going away, so it comes after everybody who did go.
    return Forfeit(over_since, 0) if stand_ins > 1 else Forfeit(len(state.movers) + 1, 0)


def _moves(state: TableState, number: int) -> Iterator[tuple[int, Move, int]]:
    """That seat's shows and scouts, each with its index in the game and its mover."""
    for index, ((seat, move), mover) in enumerate(zip(state.game.moves, state.movers, strict=True)):
        if seat == number and (move.scout or move.show):
            yield index, move, mover
