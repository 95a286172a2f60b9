"""What happens at a table without a tap: computer moves, timeouts and expiry."""

from __future__ import annotations

import logging
from functools import partial

from bot import metrics
from bot.model import RefusalError
from bot.model.state import TableState
from bot.scheduler import Scheduler
from bot.services import computers
from bot.services.downtime import Downtime
from bot.services.registry import Step, TableRegistry, on_table
from bot.services.thinking import ThinkingPool
from bot.storage import Store
from bot.tables import clocks, turns
from engine import Move

log = logging.getLogger(__name__)

RETRY = 10  # seconds
WAKES_A_SECOND = 50  # after a start, when many tables are due at once


class TurnTimers:
    """Keeps one timer for each open table, set to the table's `due`."""

    def __init__(
        self,
        store: Store,
        registry: TableRegistry,
        scheduler: Scheduler,
        downtime: Downtime,
        thinking: ThinkingPool,
    ) -> None:
        self._tables = store.tables
        self._registry = registry
        self._scheduler = scheduler
        self._downtime = downtime
        self._thinking = thinking

    async def start(self) -> None:
        """Set every open table's timer, without loading any."""
        now = self._registry.now()
        for place, (table_id, due) in enumerate(await self._tables.due_times()):
            self._set(table_id, max(due - now, place / WAKES_A_SECOND))

    def table_changed(self, state: TableState) -> None:
        if state.table.due is None:
            self._scheduler.cancel(("due", state.id))
        else:
            self._set(state.id, state.table.due - self._registry.now())

    def _set(self, table_id: int, seconds: float) -> None:
        self._scheduler.later(("due", table_id), seconds, partial(self._fire, table_id))

    async def _fire(self, table_id: int) -> None:
        try:
            await self._advance(await self._registry.get(table_id))
        except RefusalError:
            pass  # the table is gone, or was unreadable and is now closed
        except Exception:
            log.exception("Table %d could not go on; trying again in %d s", table_id, RETRY)
            metrics.ERRORS.labels("table").inc()
            self._set(table_id, RETRY)

    async def _advance(self, state: TableState) -> None:
        table, position = state.table, state.position
        step: Step
        if table.due is None or table.due > self._registry.now():
            self.table_changed(state)
            return
        if seats := state.computers_to_move:
            moves = await self._moves(state, seats)
            step = partial(turns.play_computers, moves=moves, position=position)
        elif self._downtime.offline:  # nobody can tap, so nobody is late
            self._set(table.id, RETRY)
            return
        elif self._downtime.refused_saves_since(table.due - table.clock.seconds):
            step = on_table(clocks.restart_clock)
        else:  # also when the table is due to expire, which the registry does instead of any step
            moves = await self._moves(state, state.people_to_move if table.deadline else [])
            step = partial(turns.time_out, moves=moves, position=position, deadline=table.deadline)
        # A step that changes nothing reaches no listener, and the timer has to be set all the same.
        self.table_changed(await self._registry.change(table.id, step, by_person=False))

    async def _moves(self, state: TableState, seats: list[int]) -> dict[int, Move]:
        return {seat: await computers.choose(self._thinking, state, seat) for seat in seats}
