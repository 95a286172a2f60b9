"""Ending a table before its last round, or moving it out of its channel."""

from dataclasses import replace

from bot.model import Caller, Clock, EndCause, EndEffect, Refusal, RefusalError, Status, Table
from bot.tables.seating import (
    after_seat_change,
    come_back,
    forfeit,
    require_open,
    require_seat,
    with_seat,
)


def vote_to_end(table: Table, user: int, vote: bool = True) -> Table:
    number = require_seat(table, user)
    if table.event_id:
        raise RefusalError(Refusal.EVENT_GAME)
    if table.seats[number].wants_end == vote:
        return table
    return after_seat_change(with_seat(come_back(table, user), number, wants_end=vote))


def effect_of_ending(table: Table, caller: Caller) -> EndEffect:
    """A moderator ends any game and a host their lobby. Anyone else at the table casts a vote."""
    require_open(table)
    seated = table.seat_of(caller.id) is not None
    moderates = caller.moderates(table) and not table.private
    if table.status is Status.LOBBY and (caller.id == table.host or moderates):
        return EndEffect.CLOSES_LOBBY
    if seated and not (moderates and table.event_id) and not vote_to_end(table, caller.id).open:
        return EndEffect.ENDS
    if moderates:
        return EndEffect.FORFEITS if seated else EndEffect.OVERRULES
    if not seated:
        raise RefusalError(Refusal.CANNOT_END)
    return EndEffect.VOTES


def end(table: Table, caller: Caller, expected: EndEffect | None = None) -> Table:
    """Nothing changes if it would no longer have the effect that the caller `expected`."""
    effect = effect_of_ending(table, caller)
    if expected not in (None, effect):
        return table
    if effect in (EndEffect.VOTES, EndEffect.ENDS):
        return vote_to_end(table, caller.id)
    if effect is EndEffect.FORFEITS:
        table = forfeit(table, require_seat(table, caller.id))
    if effect is EndEffect.CLOSES_LOBBY and caller.id == table.host:
        return close(table, EndCause.HOST)
    return replace(close(table, EndCause.MODERATOR), moderator=caller.person.name)


def close(table: Table, cause: EndCause | None = None) -> Table:
    return replace(table, status=Status.ENDED, end_cause=cause) if table.open else table


def detach(table: Table) -> Table:
    """Free the channel. A game goes on in its players' panels; a lobby has nothing to keep."""
    if not table.open or table.detached:
        return table
    if table.status is Status.LOBBY:
        return replace(table, status=Status.EXPIRED)
    if table.event_id:  # which finds it another thread, and starts the turn afresh there
        return replace(table, detached=True, deadline=None)
    # The daily clock, because its players may take a while to find it again.
    return replace(table, detached=True, clock=Clock.DAILY, deadline=None)
