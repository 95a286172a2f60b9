"""When a turn runs out, when a computer moves, and when an untouched table expires."""

from dataclasses import replace

from bot.model import DAY, MINUTE, TIME_TO_ARRIVE, Clock, Kind, Status, Table
from bot.model.state import TableState
from bot.tables import ending, gathering

LOBBY_LIFE = 30 * MINUTE  # a day, on the daily clock
GAME_LIFE = 7 * DAY
IDLE_HOLD = 15 * MINUTE  # how long a table with no clock running keeps its channel from others


def next_version(
    before: TableState | None, state: TableState, now: float, pace: float, *, by_person: bool
) -> TableState:
    """`state` as the version after `before`, with its times worked out."""
    table = state.table
    touched_at = now if by_person else table.touched_at
    moved = before is None or before.position != state.position
    deadline = _deadline(table, now, moved)
    if deadline and table.event_id and (not before or before.table.channel_id != table.channel_id):
        deadline = now + max(table.clock.seconds, TIME_TO_ARRIVE)
    expires_at = _expiry(table, touched_at)
    held_until, host_until = gathering.lobby_times(before.table if before else None, table, now)
    due = None
    if state.computers_to_move:
        due = now + pace if moved and not state.game.flipping else now
        if before and not moved and before.computers_to_move:
            due = before.table.due or due  # so that nothing else at the table can hold the move up
    elif table.open:
        due = min(moment for moment in (expires_at, deadline, held_until, host_until) if moment)
    return state.with_table(
        replace(
            table,
            version=table.version + 1,
            changed_at=now,
            touched_at=touched_at,
            deadline=deadline,
            expires_at=expires_at,
            held_until=held_until,
            host_until=host_until,
            due=due,
        )
    )


def expire_if_due(table: Table, now: float) -> Table:
    due = table.open and table.expires_at <= now
    return replace(table, status=Status.EXPIRED) if due else gathering.time_is_up(table, now)


def detach_if_idle(table: Table, now: float) -> Table:
    awaited = table.deadline or table.host_until
    idle = not awaited and now - table.touched_at >= IDLE_HOLD
    return ending.detach(table) if idle else table


def extend_turn(table: Table, until: float) -> Table:
    return replace(table, deadline=until) if table.deadline and table.deadline < until else table


def _deadline(table: Table, now: float, moved: bool) -> float | None:
    if table.status is not Status.PLAYING or table.alone or table.paused or table.awaits_thread:
        return None
    return table.deadline if table.deadline and not moved else now + table.clock.seconds


def _expiry(table: Table, touched_at: float) -> float:
    if table.kind is Kind.DAILY:
        return table.daily_closes_at
    if table.status is Status.LOBBY:
        return touched_at + (DAY if table.clock is Clock.DAILY else LOBBY_LIFE)
    return touched_at + GAME_LIFE
