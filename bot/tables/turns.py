"""Moves by people, computer players and clocks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.model import COMPUTER, Presence, Refusal, RefusalError, Status, Table
from bot.model.state import TableState
from bot.tables import tutorial
from bot.tables.forfeits import forfeit_of
from bot.tables.seating import after_seat_change, come_back, forfeit, require_seat, with_seat
from engine import Move

MISSES_BEFORE_IDLE = 2

type Turns = Mapping[int, Sequence[Move]]  # by seat, the moves that the computer makes for it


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


def play_computers(state: TableState, moves: Turns, position: int | None) -> TableState:
    """Make `moves`, unless the game has moved on or the seat's holder is back."""
    for number, turn in moves.items():
        if state.awaits(number, position) and number in state.computers_to_move:
            state = _computer_turn(state, number, turn)
    return state


def time_out(
    state: TableState, moves: Turns, position: int | None, deadline: float | None
) -> TableState:
    """The stand-in makes `moves`, unless their players got there first or were given more time."""
    for number, turn in moves.items():
        if state.awaits(number, position) and state.table.deadline == deadline:
            if not state.game.flipping:  # keep-or-flip is never a miss
                state = state.with_table(_miss(state.table, number))
            state = _computer_turn(state, number, turn)
            state = state.with_table(after_seat_change(state.table))
    return state


def _miss(table: Table, number: int) -> Table:
    missed = table.seats[number].missed + 1
    if missed < MISSES_BEFORE_IDLE:
        return with_seat(table, number, missed=missed)
    return with_seat(forfeit(table, number), number, missed=missed, presence=Presence.IDLE)


def _computer_turn(state: TableState, number: int, turn: Sequence[Move]) -> TableState:
    for move in turn:
        state = _move(state, number, move, COMPUTER)
    return state


def _move(state: TableState, number: int, move: Move, mover: int) -> TableState:
    before, table = state.game, replace(state.table, movers=(*state.movers, mover))
    state = TableState(table, before.play(number, move), state.seed)
    if state.game.over:
        return _finished(state)
    if state.game.round != before.round:  # votes lapse with their round
        seats = tuple(replace(seat, wants_end=False, wants_finish=False) for seat in table.seats)
        return state.with_table(replace(table, seats=seats))
    return state


def _finished(state: TableState) -> TableState:
    table = state.table
    for number, total in enumerate(state.game.totals):
        table = with_seat(table, number, total=total, forfeit=forfeit_of(state, number))
    return state.with_table(replace(table, status=Status.FINISHED))
