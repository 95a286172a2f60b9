"""What an event does to its tables. These are steps of a table."""

from dataclasses import replace

from bot.model import NOBODY, Entry, Event, EventTable, Presence, Seat, Table
from bot.model.state import TableState
from bot.tables import ending, seating
from bot.tables.lobby import deal


def seats_at(event: Event, table: EventTable) -> tuple[Seat, ...]:
    """Someone who was removed while their table waited for its thread is never seated."""
    entrants = (event.entrants[number] for number in table.entrants)
    return tuple(
        Seat((NOBODY if entrant.entry is Entry.REMOVED else entrant.person,))
        for entrant in entrants
    )


def dealt(draft: Table, event: Event, *, rated: bool) -> TableState:
    table = replace(draft, event_id=event.id, clock=event.clock, rounds=event.rounds, rated=rated)
    state = deal(replace(table, host=None, detached=table.channel_id == event.channel_id))
    table = state.table
    for number, seat in enumerate(table.seats):
        if seat.person == NOBODY:
            table = seating.with_seat(
                seating.forfeit(table, number), number, presence=Presence.LEFT
            )
    return state.with_table(table)


def move(table: Table, channel_id: int) -> Table:
    """In the event's own channel it stays detached, since several tables may end up there."""
    if not (table.open and table.event_id) or table.channel_id == channel_id:
        return table
    return replace(table, channel_id=channel_id, detached=channel_id == table.parent_id)


def stop_after_round(state: TableState) -> TableState:
    if not state.table.open or state.game.round + 1 == state.game.rounds:
        return state
    return TableState(state.table, state.game.as_last_round(), state.seed)


def release(table: Table) -> Table:
    """It goes on as an ordinary game, or ends if nobody is left at it."""
    if not table.open:
        return table
    released = replace(table, event_id=0, detached=False)
    if not released.people:
        return ending.close(released)
    return ending.detach(released) if table.detached else released
