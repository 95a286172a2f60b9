"""What happens at a table without a tap: computer moves, timeouts and expiry."""

import logging
from dataclasses import replace
from functools import partial

from bot import metrics
from bot.model import Kind, RefusalError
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
            self._downtime.watch(table_id, due)
            self._set(table_id, max(due - now, place / WAKES_A_SECOND))

    def table_changed(self, state: TableState) -> None:
        due, now = state.table.due, self._registry.now()
        if due is None:
            self._scheduler.cancel(("due", state.id))
            self._downtime.forget(state.id)
        elif state.computers_to_move:  # never longer than the pace, even if the clock is set back
            self._set(state.id, min(due - now, self._registry.pace))
        else:
            self._downtime.watch(state.id, due)
            self._set(state.id, due - now)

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
        table = state.table
        step: Step
        if seats := state.computers_to_move:
            moves = await self._turns(state, seats)
            step = partial(turns.play_computers, moves=moves, position=state.position)
        elif table.due is None and table.open:  # a damaged row; any commit works its times out
            step = replace
        elif table.due is None or table.due > self._registry.now():
            self.table_changed(state)
            return
        # A daily deal closes for everybody at once, whatever has happened.
        elif table.kind is Kind.DAILY or await self._downtime.accounted_for(table.due):
            step = await self._time_is_up(await self._registry.get(table.id))
        else:
            self._set(table.id, RETRY)
            return
        # A step that changes nothing reaches no listener, and the timer has to be set all the same.
        self.table_changed(await self._registry.change(table.id, step, by_person=False))

    async def _time_is_up(self, state: TableState) -> Step:
        """The step for a table that was due, and may have been given time back since."""
        table, now = state.table, self._registry.now()
        if table.deadline is None or table.deadline > now:
            return on_table(partial(clocks.expire_if_due, now=now))
        if (earliest := self._downtime.earliest_timeout(table)) > now:
            return on_table(partial(clocks.extend_turn, until=earliest))
        moves = await self._turns(state, state.people_to_move)
        return partial(
            turns.time_out, moves=moves, position=state.position, deadline=table.deadline
        )

    async def _turns(self, state: TableState, seats: list[int]) -> dict[int, list[Move]]:
        return {seat: await computers.choose_turn(self._thinking, state, seat) for seat in seats}
