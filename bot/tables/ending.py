"""Ending a table before its last round, or moving it out of its channel."""

from __future__ import annotations

from dataclasses import replace

from bot.model import Caller, Clock, Refusal, RefusalError, Status, Table
from bot.tables.seating import after_seat_change, come_back, require_open, require_seat, with_seat


def vote_to_end(table: Table, user: int, vote: bool = True) -> Table:
    number = require_seat(table, user)
    if table.seats[number].wants_end == vote:
        return table
    return after_seat_change(with_seat(come_back(table, user), number, wants_end=vote))


def end(table: Table, caller: Caller) -> Table:
    """A moderator ends any game and a host their lobby. Anyone else at the table casts a vote."""
    require_open(table)
    number = table.seat_of(caller.id)
    if table.status is Status.LOBBY and caller.id == table.host:
        return close(table)
    if caller.moderates(table) and not table.private:
        if number is not None and vote_to_end(table, caller.id).open:
            table = with_seat(table, number, forfeited=True)
        return close(table)
    if number is None:
        raise RefusalError(Refusal.CANNOT_END)
    return vote_to_end(table, caller.id)


def close(table: Table) -> Table:
    return replace(table, status=Status.ENDED) if table.open else table


def detach(table: Table) -> Table:
    """Free the channel. A game goes on in its players' panels; a lobby has nothing to keep."""
    if not table.open or table.detached:
        return table
    if table.status is Status.LOBBY:
        return replace(table, status=Status.EXPIRED)
    # The daily clock, because its players may take a while to find it again.
    return replace(table, detached=True, clock=Clock.DAILY, deadline=None)
