"""The one way to change a table: lock it, check, commit, then tell the listeners."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from weakref import WeakValueDictionary

from bot import metrics
from bot.language import mark
from bot.model import Status, Table
from bot.storage import ConflictError, StorageError, Store
from bot.storage.database import Statement
from bot.storage.games import UnreadableGameError
from bot.tables import results
from bot.tables.clocks import timed
from bot.tables.refusal import RefusalError
from bot.tables.seating import shut

log = logging.getLogger(__name__)

REMEMBERED = 3000  # open tables kept in memory; the others are replayed from the store on demand

Step = Callable[[Table], Table]


class Door:
    def __init__(self, store: Store, now: Callable[[], float], pace: float) -> None:
        self.store = store
        self.now = now
        self.listeners: list[Callable[[Table], None]] = []
        self.failed_at = 0.0  # when the store last could not save
        self._pace = pace
        self._open: dict[int, Table] = {}  # only ever what is committed
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._rating = asyncio.Lock()

    async def get(self, table_id: int) -> Table:
        if table := self._open.get(table_id):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    async def add(self, table: Table, *also: Statement) -> Table:
        """Store a new table. Raises `ConflictError` if its channel is taken."""
        return await self._commit(None, table, True, also)

    async def change(self, table_id: int, step: Step, *, by_person: bool = True) -> Table:
        """Apply `step` to the newest state. It may refuse by raising, or return its argument."""
        async with self._lock(table_id):
            before = await self._load(table_id)
            if before.open and before.expires_at <= self.now():
                step, by_person = partial(shut, status=Status.EXPIRED), False
            after = step(before)
            return before if after is before else await self._commit(before, after, by_person, ())

    async def postpone(self, seconds: float) -> None:
        """Give every open table that much time back."""
        await self.store.games.postpone(seconds)
        self._open.clear()

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _load(self, table_id: int) -> Table:
        if remembered := self._open.get(table_id):
            return remembered
        try:
            table = await self.store.games.load(table_id)
        except UnreadableGameError:
            log.error("Table %d cannot be read from the database, so it is closed", table_id)
            metrics.ERRORS.labels("storage").inc()
            await self.store.games.abandon(table_id)
            raise RefusalError(
                mark("That game's saved data is damaged, so it was closed. Please start another.")
            ) from None
        if table is None:
            raise RefusalError(mark("That game no longer exists. Use `/scout new` to start one."))
        self._remember(table)
        return table

    async def _commit(
        self, before: Table | None, after: Table, by_person: bool, also: tuple[Statement, ...]
    ) -> Table:
        table = timed(before, after, self.now(), self._pace, by_person)
        closing = before is not None and before.open and not table.open
        try:
            # Two games that end together may share a player, whose rating both read and write.
            async with self._rating if closing and table.rated else nullcontext():
                earned = await results.earned(self.store, table) if closing else []
                await self.store.games.save(before, table, (*also, *earned))
        except BaseException as error:
            if isinstance(error, StorageError) and not isinstance(error, ConflictError):
                self.failed_at = self.now()
            self._open.pop(table.id, None)  # the store alone knows whether it went through
            raise
        self._remember(table)
        if before:
            metrics.MOVES.inc(len(table.movers) - len(before.movers))
        if closing:
            metrics.TABLES_CLOSED.labels(table.status).inc()
        for listener in self.listeners:
            listener(table)
        return table

    def _remember(self, table: Table) -> None:
        self._open.pop(table.id, None)
        if table.open:
            self._open[table.id] = table
        if len(self._open) > REMEMBERED:
            del self._open[next(iter(self._open))]
