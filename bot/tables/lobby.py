"""What a host or a moderator can do to a lobby."""

import secrets
from dataclasses import replace

from bot.model import COMPUTER, Caller, Clock, Presence, Refusal, RefusalError, Seat, Status, Table
from bot.model.state import TableState
from bot.tables.gathering import host_seen, release_seats
from bot.tables.length import deal_for
from bot.tables.seating import add_seat, leave, require_open, with_seat, without_seat
from engine import Game, Level


def add_computer(table: Table, caller: Caller, expected: int | None = None) -> Table:
    """Nothing changes unless the lobby has the number of computers that the caller `expected`."""
    _require_control(table, caller)
    computers = table.computers
    if expected not in (None, len(computers)):
        return table
    level = table.seats[computers[-1]].level if computers else Level.NORMAL
    return add_seat(table, Seat(level=level))


def remove_computer(table: Table, caller: Caller, expected: int | None = None) -> Table:
    _require_control(table, caller)
    computers = table.computers
    if not computers or expected not in (None, len(computers)):
        return table
    return without_seat(table, computers[-1])


def set_level(table: Table, caller: Caller, computer: int, level: Level) -> Table:
    """`computer` counts computer seats only, so people coming and going do not shift it."""
    _require_control(table, caller)
    computers = table.computers
    if computer >= len(computers):
        return table
    return with_seat(table, computers[computer], level=level)


def remove_person(table: Table, caller: Caller, user: int) -> Table:
    _require_control(table, caller)
    return release_seats(table, user) if table.seat_of(user) is None else leave(table, user)


def configure(
    table: Table,
    caller: Caller,
    *,
    rounds: int | None = None,
    clock: Clock | None = None,
    rated: bool | None = None,
) -> Table:
    """Whatever is left out stays as it is."""
    _require_control(table, caller)
    chosen = replace(
        table,
        rounds=table.rounds if rounds is None else rounds,
        clock=clock or table.clock,
        rated=table.rated if rated is None else rated,
    )
    if chosen.clock is not table.clock:  # which sets how long seats and the host are waited for
        chosen = replace(chosen, held_until=None, host_until=None)
    return table if chosen == table else chosen


def unrate(table: Table) -> Table:
    """A game that has started stays as it was."""
    return replace(table, rated=False) if table.rated and table.status is Status.LOBBY else table


def start(state: TableState, caller: Caller, *, without_invited: bool = False) -> TableState:
    """Nothing changes while seats are held, unless the caller has chosen to do without them."""
    table = host_seen(state.table, caller.id)
    _require_control(table, caller)
    released = release_seats(table)
    if table.invited and len(released.seats) > 1 and not without_invited:
        return state.with_table(table)
    return deal(released)


def start_if_all_accepted(state: TableState) -> TableState:
    table = state.table
    ready = table.starts_itself and table.status is Status.LOBBY and len(table.seats) > 1
    return deal(table) if ready and not table.invited else state


def deal(table: Table) -> TableState:
    """It draws the deal from the system's randomness, and is pure otherwise."""
    if len(table.seats) < 2:
        raise RefusalError(Refusal.TOO_FEW_PLAYERS)
    rated = table.rated and table.people > 1 and table.planned_rounds == len(table.seats)
    return begin(replace(table, rated=rated), deal_for(table))


def begin(table: Table, game: Game, seed: int | None = None) -> TableState:
    """`table` playing `game`, whose moves so far count as the computer's."""
    seats = tuple(
        replace(seat, starter=seat.person.id, presence=Presence.HERE, wants_end=False)
        for seat in table.seats
    )
    return TableState(
        replace(table, status=Status.PLAYING, seats=seats, movers=(COMPUTER,) * game.turn),
        game,
        seed=secrets.randbits(63) if seed is None else seed,
    )


def _require_control(table: Table, caller: Caller) -> None:
    require_open(table)
    if table.status is not Status.LOBBY:
        raise RefusalError(Refusal.ALREADY_STARTED)
    if caller.id != table.host and not caller.moderates(table):
        raise RefusalError(Refusal.NOT_HOST)
