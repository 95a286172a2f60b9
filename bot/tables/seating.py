"""Who holds which seat, in a lobby and in a game. Each function returns the table afterwards."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple

from bot.language import mark
from bot.model import MOST_SEATS, NOBODY, Clock, Person, Presence, Seat, Status, Table
from bot.tables.refusal import RefusalError

NOT_SEATED = mark("You are not in this game. Use `/scout join`, or `/scout solo` to play alone.")
CANNOT_END = mark("Only a moderator, or all of its players together, can end this game.")
CLOSED = mark("This game is over. Use `/scout new` or `/scout solo` to start another.")


class Actor(NamedTuple):
    person: Person
    moderator: bool


def join(table: Table, person: Person) -> Table:
    require_open(table)
    if table.seat_of(person.id) is not None:
        return table
    if table.private:
        raise RefusalError(NOT_SEATED)
    if table.status is Status.LOBBY:
        return add_seat(table, Seat((person,)))

    number = table.seat_once_of(person.id)
    if number is None:
        number = table.open_seat
        if number is None:
            raise RefusalError(
                mark(
                    "This game has started and has no open seat. Use `/scout new` to open another."
                )
            )
    elif table.seats[number].taken:
        raise RefusalError(
            mark("Someone else has your seat now. You have seen its cards, so wait for a new game.")
        )
    holders = (*(past for past in table.seats[number].holders if past.id != person.id), person)
    return with_seat(table, number, holders=holders, presence=Presence.HERE, missed=0)


def leave(table: Table, user: int) -> Table:
    number = require_seat(table, user)
    if table.people == 1:
        return replace(table, status=Status.ENDED)
    if table.status is Status.LOBBY:
        return settled(without_seat(table, number))
    return settled(
        with_seat(table, number, presence=Presence.LEFT, forfeited=True, wants_end=False)
    )


def hand_over(table: Table, user: int) -> Table:
    number = require_seat(table, user)
    if table.status is Status.LOBBY or table.people == 1:
        raise RefusalError(
            mark("Nobody is waiting for you, so there is no need. Come back when you like.")
        )
    if table.seats[number].automatic:
        return table
    return settled(with_seat(table, number, presence=Presence.AWAY))


def come_back(table: Table, user: int) -> Table:
    number = table.seat_of(user)
    if not table.open or number is None or not table.seats[number].automatic:
        return table
    return settled(with_seat(table, number, presence=Presence.HERE, missed=0))


def vote_to_end(table: Table, user: int, vote: bool = True) -> Table:
    number = require_seat(table, user)
    if table.seats[number].wants_end == vote:
        return table
    return settled(with_seat(come_back(table, user), number, wants_end=vote))


def end(table: Table, actor: Actor) -> Table:
    """A moderator ends any game and a host their lobby. Anyone else at the table casts a vote."""
    require_open(table)
    user, number = actor.person.id, table.seat_of(actor.person.id)
    if table.status is Status.LOBBY and user == table.host:
        return replace(table, status=Status.ENDED)
    if actor.moderator and not table.private:
        if number is not None and vote_to_end(table, user).open:
            table = with_seat(table, number, forfeited=True)
        return replace(table, status=Status.ENDED)
    if number is None:
        raise RefusalError(CANNOT_END)
    return vote_to_end(table, user)


def set_aside(table: Table) -> Table:
    """Free the channel. A game goes on in its players' panels; a lobby has nothing to keep."""
    if not table.open or table.aside:
        return table
    if table.status is Status.LOBBY:
        return replace(table, status=Status.EXPIRED)
    # Its players may take a while to find it again.
    return replace(table, aside=True, clock=Clock.DAILY, deadline=None)


def shut(table: Table, status: Status) -> Table:
    return replace(table, status=status) if table.open else table


def anonymise(table: Table, user: int) -> Table:
    if table.open and table.seat_of(user) is not None:
        table = leave(table, user)
    number = table.seat_once_of(user)
    if number is not None:
        seat = table.seats[number]
        holders = tuple(NOBODY if holder.id == user else holder for holder in seat.holders)
        starter = NOBODY.id if seat.starter == user else seat.starter
        table = with_seat(table, number, holders=holders, starter=starter)
    return replace(
        table,
        host=NOBODY.id if table.host == user else table.host,
        movers=tuple(NOBODY.id if mover == user else mover for mover in table.movers),
    )


def settled(table: Table) -> Table:
    """End the game if all who are still playing want to, and keep the host's role at the table."""
    voters = [seat for seat in table.seats if seat.taken and seat.presence is not Presence.IDLE]
    if table.open and voters and all(seat.wants_end for seat in voters):
        return replace(table, status=Status.ENDED)
    present = [seat.person.id for seat in table.seats if not seat.automatic]
    heirs = present or [seat.person.id for seat in table.seats if seat.taken]
    return replace(table, host=heirs[0]) if heirs and table.host not in heirs else table


def require_open(table: Table) -> None:
    if not table.open:
        raise RefusalError(CLOSED)


def require_seat(table: Table, user: int) -> int:
    require_open(table)
    number = table.seat_of(user)
    if number is None:
        raise RefusalError(NOT_SEATED)
    return number


def add_seat(table: Table, seat: Seat) -> Table:
    if len(table.seats) == MOST_SEATS:
        raise RefusalError(
            mark("All five seats are taken. The host can free one, or you can try `/scout solo`.")
        )
    return replace(table, seats=(*table.seats, seat))


def with_seat(table: Table, number: int, **changes: Any) -> Table:
    seats = list(table.seats)
    seats[number] = replace(seats[number], **changes)
    return replace(table, seats=tuple(seats))


def without_seat(table: Table, number: int) -> Table:
    return replace(table, seats=table.seats[:number] + table.seats[number + 1 :])
