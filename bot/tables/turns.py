"""Moves by people, computer players and clocks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from bot.model import NOBODY, Presence, Refusal, RefusalError, Status
from bot.model.state import TableState
from bot.tables import tutorial
from bot.tables.seating import after_seat_change, come_back, require_seat, with_seat
from engine import Move

MISSES_BEFORE_IDLE = 2
STAND_IN_SHARE = 0.25  # of a seat's moves; beyond it the result is the stand-in's, not theirs


def play(state: TableState, user: int, move: Move, position: int | None) -> TableState:
    """A move chosen at `position` changes nothing once that position has passed."""
    table = state.table
    if position is not None and not state.awaits(table.seat_of(user), position):
        return state
    number = require_seat(table, user)
    if table.status is Status.LOBBY:
        raise RefusalError(Refusal.NOT_STARTED)
    table = come_back(table, user)
    if table.seats[number].missed:
        table = with_seat(table, number, missed=0)
    after = _move(state.with_table(table), number, move, user)
    tutorial.require_lesson(state, move)  # only now, so that an illegal move is refused as such
    return after


def play_computers(
    state: TableState, moves: Mapping[int, Move], position: int | None
) -> TableState:
    """Make `moves`, by seat, unless the game has moved on or the seat's holder is back."""
    for number, move in moves.items():
        if state.awaits(number, position) and number in state.computers_to_move:
            state = _move(state, number, move, NOBODY.id)
    return state


def time_out(
    state: TableState, moves: Mapping[int, Move], position: int | None, deadline: float | None
) -> TableState:
    """The stand-in makes `moves`, unless their players got there first or were given more time."""
    for number, move in moves.items():
        table = state.table
        if state.awaits(number, position) and table.deadline == deadline:
            missed = table.seats[number].missed + 1
            table = with_seat(table, number, missed=missed)
            if missed >= MISSES_BEFORE_IDLE:
                table = with_seat(table, number, presence=Presence.IDLE, forfeited=True)
            state = _move(state.with_table(table), number, move, NOBODY.id)
            state = state.with_table(after_seat_change(state.table))
    return state


def _move(state: TableState, number: int, move: Move, mover: int) -> TableState:
    before, table = state.game, state.table
    state = replace(state, dealt=before.play(number, move), movers=(*state.movers, mover))
    if state.game.over:
        return _finished(state)
    if state.game.round != before.round:  # a vote to end lapses with its round
        seats = tuple(replace(seat, wants_end=False) for seat in table.seats)
        return state.with_table(replace(table, seats=seats))
    return state


def _finished(state: TableState) -> TableState:
    table = state.table
    for number, total in enumerate(state.game.totals):
        log = zip(state.game.moves, state.movers, strict=True)
        movers = [mover for (seat, _), mover in log if seat == number]
        absent = not table.private and movers.count(NOBODY.id) > STAND_IN_SHARE * len(movers)
        seat = table.seats[number]
        forfeited = seat.forfeited or (absent and seat.level is None)
        table = with_seat(table, number, total=total, forfeited=forfeited)
    return state.with_table(replace(table, status=Status.FINISHED))
