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
    deadline = _deadline(before, table, now)
    expires_at = _expiry(table, touched_at)
    due = None
    if computers_to_move(table):
        due = now if table.game.flipping else now + pace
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
    return table.deadline is None and now - table.touched_at >= IDLE_HOLD


def _deadline(before: Table | None, table: Table, now: float) -> float | None:
    if table.status is not Status.PLAYING or table.people < 2 or table.paused:
        return None
    if before and before.deadline and position(before.game) == position(table.game):
        return before.deadline
    return now + table.clock.seconds


def _expiry(table: Table, touched_at: float) -> float:
    if table.kind is Kind.DAILY:
        return (table.day + 1) * DAY
    if table.status is Status.LOBBY:
        return touched_at + (DAY if table.clock is Clock.DAILY else LOBBY_LIFE)
    return touched_at + GAME_LIFE
