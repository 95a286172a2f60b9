"""Does for each table what is due without a tap: computer moves, timeouts and expiry."""

from __future__ import annotations

import logging
from functools import partial

from bot import metrics
from bot.chores import Chores
from bot.model import Status, Table, position
from bot.tables import computers, turns
from bot.tables.clocks import restart_clock
from bot.tables.door import Door, Step
from bot.tables.refusal import RefusalError
from bot.tables.seating import shut

log = logging.getLogger(__name__)

RETRY = 10  # seconds
WAKES_A_SECOND = 50  # after a start, when many tables are due at once
BLIP = 5  # seconds; a shorter loss of the gateway is routine and costs nobody a turn


class Steward:
    def __init__(self, door: Door, chores: Chores) -> None:
        self._door = door
        self._chores = chores
        self._offline: dict[int, float] = {}  # by shard, since when
        door.listeners.append(self._plan)

    async def start(self) -> None:
        """Give the downtime back, and plan every open table without loading any."""
        store, now = self._door.store, self._door.now()
        # A crash leaves no note, so the last change counts too. That errs on the players' side.
        signs = (await store.notes.get("alive") or 0, await store.games.last_change())
        if alive := max((sign for sign in signs if sign <= now), default=0):
            await self._door.postpone(now - alive)
        await self.note_alive()
        for place, (table_id, due) in enumerate(await store.games.dues()):
            self._wake(table_id, max(due - now, place / WAKES_A_SECOND))

    async def note_alive(self) -> None:
        await self._door.store.notes.put("alive", min([self._door.now(), *self._offline.values()]))

    @property
    def offline(self) -> bool:
        return bool(self._offline)

    def connection_lost(self, shard: int) -> None:
        self._offline.setdefault(shard, self._door.now())

    async def connection_back(self, shard: int) -> bool:
        """Returns whether time was given back."""
        now = self._door.now()
        lost = now - self._offline.get(shard, now)
        try:
            if lost > BLIP:
                await self._door.postpone(lost)
                # The shards that are still down have now had this much back too.
                self._offline = dict.fromkeys(self._offline, now)
        finally:
            self._offline.pop(shard, None)
        return lost > BLIP

    def _plan(self, table: Table) -> None:
        if table.due is None:
            self._chores.cancel(("due", table.id))
        else:
            self._wake(table.id, table.due - self._door.now())

    def _wake(self, table_id: int, seconds: float) -> None:
        self._chores.later(("due", table_id), seconds, self._attend, table_id)

    async def _attend(self, table_id: int) -> None:
        try:
            table = await self._door.get(table_id)
            if step := await self._step_due(table):
                table = await self._door.change(table_id, step, by_person=False)
            if not self._chores.planned(("due", table_id)):
                self._plan(table)
        except RefusalError:
            pass  # the table is gone, or was unreadable and is now closed
        except Exception:
            log.exception("Table %d could not go on; trying again in %d s", table_id, RETRY)
            metrics.ERRORS.labels("table").inc()
            self._wake(table_id, RETRY)

    async def _step_due(self, table: Table) -> Step | None:
        now = self._door.now()
        if table.due is None or table.due > now:
            return None
        if table.expires_at <= now:
            return partial(shut, status=Status.EXPIRED)
        seen = position(table.game)
        if seats := turns.computers_to_move(table):
            moves = {number: await computers.choose(table, number) for number in seats}
            return partial(turns.play_computers, moves=moves, seen=seen)
        if self.offline:  # nobody can tap, so nobody is late
            self._wake(table.id, RETRY)
            return None
        if self._door.failed_at > table.due - table.clock.seconds:  # a move may have been refused
            return restart_clock
        seats = turns.people_to_move(table)
        moves = {number: await computers.choose(table, number) for number in seats}
        return partial(turns.time_out, moves=moves, seen=seen, deadline=table.deadline)
