"""Taking, leaving and returning to seats, in a lobby and in a game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.model import (
    ERASED,
    MOST_SEATS,
    NOBODY,
    EndCause,
    Forfeit,
    Leaving,
    Person,
    Presence,
    Refusal,
    RefusalError,
    Seat,
    Status,
    Table,
)
from engine import Level


def seats_for(person: Person, levels: Sequence[Level]) -> tuple[Seat, ...]:
    """One person's seat, and then a computer player's for each level."""
    return Seat((person,)), *(Seat(level=level) for level in levels)


def join(table: Table, person: Person) -> Table:
    require_open(table)
    if table.seat_of(person.id) is not None:
        return table
    if table.private:
        raise RefusalError(Refusal.NOT_SEATED)
    if table.status is Status.LOBBY:
        held = table.seat_once_of(person.id)
        if held is None:
            return after_seat_change(add_seat(table, Seat((person,))))
        return after_seat_change(with_seat(table, held, holders=(person,), presence=Presence.HERE))

    number = table.seat_once_of(person.id)
    if number is None:
        number = table.open_seat
        if number is None:
            raise RefusalError(Refusal.NO_OPEN_SEAT)
    elif table.seats[number].taken:
        raise RefusalError(Refusal.SEAT_TAKEN)
    holders = (*(past for past in table.seats[number].holders if past.id != person.id), person)
    return with_seat(table, number, holders=holders, presence=Presence.HERE, missed=0)


def leave(table: Table, user: int, expected: Leaving | None = None) -> Table:
    """Nothing changes if leaving would no longer do what the person `expected`."""
    if expected not in (None, table.leaving):
        return table
    number = require_seat(table, user)
    if table.alone:
        return replace(table, status=Status.ENDED, end_cause=EndCause.LAST_LEFT)
    if table.status is Status.LOBBY:
        return after_seat_change(without_seat(replace(table, starts_itself=False), number))
    table = forfeit(table, number)
    table = with_seat(table, number, presence=Presence.LEFT, wants_end=False, wants_finish=False)
    return after_seat_change(table)


def unseat(table: Table, user: int) -> Table:
    """`user` leaves, if they hold a seat and the table is open."""
    return leave(table, user) if table.open and table.seat_of(user) is not None else table


def forfeit(table: Table, number: int) -> Table:
    """Only the first time counts, and nothing undoes it."""
    if table.seats[number].forfeit:
        return table
    earlier = sum(seat.forfeit is not None for seat in table.seats)
    return with_seat(table, number, forfeit=Forfeit(len(table.movers), earlier + 1))


def step_away(table: Table, user: int) -> Table:
    number = require_seat(table, user)
    if table.status is Status.LOBBY or table.alone:
        raise RefusalError(Refusal.NOBODY_WAITING)
    if table.seats[number].automatic:
        return table
    return after_seat_change(with_seat(table, number, presence=Presence.AWAY))


def come_back(table: Table, user: int) -> Table:
    number = table.seat_of(user)
    if number is None or not table.seats[number].automatic or not table.open:
        return table
    if table.status is Status.LOBBY:  # where only a silent host is ever marked as away
        table = replace(table, host=user)
    return after_seat_change(with_seat(table, number, presence=Presence.HERE, missed=0))


def rename(table: Table, person: Person) -> Table:
    number = table.seat_once_of(person.id)
    if number is None or person in table.seats[number].holders:
        return table
    holders = (person if each.id == person.id else each for each in table.seats[number].holders)
    return with_seat(table, number, holders=tuple(holders))


def anonymise(table: Table, user: int) -> Table:
    """`user` leaves, and nothing at the table names them any more."""
    table = unseat(table, user)
    number = table.seat_once_of(user)
    if number is not None and table.seats[number].invited:
        table = without_seat(replace(table, starts_itself=False), number)
    elif number is not None:
        seat = table.seats[number]
        holders = tuple(NOBODY if holder.id == user else holder for holder in seat.holders)
        starter = NOBODY.id if seat.starter == user else seat.starter
        table = with_seat(table, number, holders=holders, starter=starter)
    return replace(
        table,
        host=None if table.host == user else table.host,
        movers=tuple(ERASED if mover == user else mover for mover in table.movers),
    )


def after_seat_change(table: Table) -> Table:
    """End the game if all who are still playing want to, and pass on an absent host's role."""
    if table.open and table.voters and all(seat.wants_end for seat in table.voters):
        return replace(table, status=Status.ENDED, end_cause=EndCause.VOTE)
    present = [seat.person.id for seat in table.seats if not seat.automatic]
    candidates = present or [seat.person.id for seat in table.seats if seat.taken]
    if table.host is None or table.host in candidates or not candidates:
        return table
    return replace(table, host=candidates[0])


def require_open(table: Table) -> None:
    if not table.open:
        raise RefusalError(Refusal.GAME_OVER)


def require_seat(table: Table, user: int) -> int:
    require_open(table)
    number = table.seat_of(user)
    if number is None:
        raise RefusalError(Refusal.NOT_SEATED)
    return number


def add_seat(table: Table, seat: Seat) -> Table:
    if len(table.seats) == MOST_SEATS:
        raise RefusalError(Refusal.TABLE_FULL)
    return replace(table, seats=(*table.seats, seat))


def with_seat(table: Table, number: int, **changes: Any) -> Table:
    seats = list(table.seats)
    seats[number] = replace(seats[number], **changes)
    return replace(table, seats=tuple(seats))


def without_seat(table: Table, number: int) -> Table:
    return replace(table, seats=table.seats[:number] + table.seats[number + 1 :])
