"""Moves by people, computer players and clocks. Each function returns the table afterwards."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from bot.language import mark
from bot.model import NOBODY, Presence, Status, Table, position
from bot.tables import tutorial
from bot.tables.refusal import RefusalError
from bot.tables.seating import come_back, require_seat, settled, with_seat
from engine import Move

MISSES_BEFORE_IDLE = 2
STAND_IN_SHARE = 0.25  # of a seat's moves; beyond it the result is the stand-in's, not theirs


def play(table: Table, user: int, move: Move, seen: int | None) -> Table:
    """A move chosen at position `seen` changes nothing once that position has passed."""
    if seen is not None and not is_current(table, table.seat_of(user), seen):
        return table
    number = require_seat(table, user)
    if table.status is Status.LOBBY:
        raise RefusalError(
            mark("The game has not started. The host starts it with `/scout start`.")
        )
    table = come_back(table, user)
    if table.seats[number].missed:
        table = with_seat(table, number, missed=0)
    after = _move(table, number, move, user)
    tutorial.require_lesson(table, move)
    return after


def play_computers(table: Table, moves: Mapping[int, Move], seen: int) -> Table:
    for number, move in moves.items():
        if is_current(table, number, seen) and number in computers_to_move(table):
            table = _move(table, number, move, NOBODY.id)
    return table


def time_out(table: Table, moves: Mapping[int, Move], seen: int, deadline: float | None) -> Table:
    """The stand-in makes `moves`, unless their players got there first or were given more time."""
    for number, move in moves.items():
        if is_current(table, number, seen) and table.deadline == deadline:
            missed = table.seats[number].missed + 1
            table = with_seat(table, number, missed=missed)
            if missed >= MISSES_BEFORE_IDLE:
                table = with_seat(table, number, presence=Presence.IDLE, forfeited=True)
            table = settled(_move(table, number, move, NOBODY.id))
    return table


def is_current(table: Table, number: int | None, seen: int) -> bool:
    """Whether that seat still faces the decision at position `seen`."""
    playing = table.status is Status.PLAYING
    return playing and position(table.game) == seen and number in table.game.to_move


def computers_to_move(table: Table) -> list[int]:
    if table.status is not Status.PLAYING or table.paused:
        return []
    return [number for number in table.game.to_move if table.seats[number].automatic]


def people_to_move(table: Table) -> list[int]:
    if table.status is not Status.PLAYING:
        return []
    return [number for number in table.game.to_move if not table.seats[number].automatic]


def _move(table: Table, number: int, move: Move, mover: int) -> Table:
    before = table.game
    table = replace(table, dealt=before.play(number, move), movers=(*table.movers, mover))
    if table.game.over:
        return _finished(table)
    if table.game.round != before.round:  # a vote to end lapses with its round
        return replace(table, seats=tuple(replace(seat, wants_end=False) for seat in table.seats))
    return table


def _finished(table: Table) -> Table:
    for number, total in enumerate(table.game.totals):
        log = zip(table.game.moves, table.movers, strict=True)
        movers = [mover for (seat, _), mover in log if seat == number]
        absent = not table.private and movers.count(NOBODY.id) > STAND_IN_SHARE * len(movers)
        seat = table.seats[number]
        forfeited = seat.forfeited or (absent and seat.level is None)
        table = with_seat(table, number, total=total, forfeited=forfeited)
    return replace(table, status=Status.FINISHED)
