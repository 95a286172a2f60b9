"""When a turn runs out, when a computer moves, and when an untouched table expires."""

from __future__ import annotations

from dataclasses import replace

from bot.model import DAY, MINUTE, Clock, Kind, PublicTable, Status, Table, position
from bot.tables.turns import computers_to_move

LOBBY_LIFE = 30 * MINUTE  # a day, on the daily clock
GAME_LIFE = 7 * DAY
IDLE_HOLD = 15 * MINUTE  # how long a table with no clock running keeps its channel from others


def timed(before: Table | None, table: Table, now: float, pace: float, touched: bool) -> Table:
    """`table` as the next version after `before`, with its times worked out."""
    touched_at = now if touched else table.touched_at
    moved = not (before and before.dealt and position(before.game) == position(table.game))
    deadline = _deadline(table, now, moved)
    expires_at = _expiry(table, touched_at)
    due = None
    if computers_to_move(table):
        due = now + pace if moved and not table.game.flipping else now
        if before and not moved and computers_to_move(before):
            due = before.due or due  # so that nothing else at the table can hold the move up
    elif table.open:
        due = min(expires_at, deadline or expires_at)
    return replace(
        table,
        version=table.version + 1,
        changed_at=now,
        touched_at=touched_at,
        deadline=deadline,
        expires_at=expires_at,
        due=due,
    )


def is_idle(table: PublicTable, now: float) -> bool:
    gathering = table.status is Status.LOBBY and table.people > 1
    return table.deadline is None and not gathering and now - table.touched_at >= IDLE_HOLD


def restart_clock(table: Table) -> Table:
    return replace(table, deadline=None) if table.deadline else table


def _deadline(table: Table, now: float, moved: bool) -> float | None:
    if table.status is not Status.PLAYING or table.people < 2 or table.paused:
        return None
    return table.deadline if table.deadline and not moved else now + table.clock.seconds


def _expiry(table: Table, touched_at: float) -> float:
    if table.kind is Kind.DAILY:
        return (table.day + 1) * DAY
    if table.status is Status.LOBBY:
        return touched_at + (DAY if table.clock is Clock.DAILY else LOBBY_LIFE)
    return touched_at + GAME_LIFE
