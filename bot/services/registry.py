"""The one way to change a table: lock it, apply a step, commit, then tell the listeners."""

import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace

from bot import metrics
from bot.lru import Lru
from bot.model import Kind, Refusal, RefusalError, Table
from bot.model.state import TableState
from bot.services.locks import KeyedLock
from bot.services.results import ResultRecorder
from bot.storage import ConflictError, Statement, StorageError, Store, UnreadableError
from bot.tables import clocks, length, lobby

log = logging.getLogger(__name__)

CACHE_SIZE = 3000  # open tables kept in memory; the others are replayed from the store on demand

type Step = Callable[[TableState], TableState]
type TableStep = Callable[[Table], Table]  # one that has no need of the cards
type Listener = Callable[[TableState], None]


class TableRegistry:
    """Loads tables, and commits every change to them, by a person, a computer or a clock."""

    def __init__(self, store: Store, now: Callable[[], float], pace: float) -> None:
        self.now = now
        self._tables = store.tables
        self.results = ResultRecorder(store)
        self.pace = pace  # seconds between computer moves
        self._cache = Lru[int, TableState](CACHE_SIZE)  # only ever what is committed
        self._locks = KeyedLock()
        self._listeners: Sequence[Listener] = ()
        self._on_save_failed: Callable[[int], None] = lambda table_id: None

    def connect(self, listeners: Sequence[Listener], on_save_failed: Callable[[int], None]) -> None:
        """`listeners` get each new state after its commit, and must not wait for anything."""
        self._listeners, self._on_save_failed = listeners, on_save_failed

    async def get(self, table_id: int) -> TableState:
        if state := self._cache.get(table_id):
            return state
        async with self._locks.hold(table_id):
            return await self._load(table_id)

    async def add(self, state: TableState, *also: Statement) -> TableState:
        """Store a new table. Raises `ConflictError` if its channel is taken."""
        async with self._locks.hold(state.id):
            return await self._commit(None, state, also, by_person=True)

    async def change(
        self, table_id: int, step: Step, *also: Statement, by_person: bool = True
    ) -> TableState:
        """Apply `step` to the newest state. If that changes anything, `also` commits with it."""
        async with self._locks.hold(table_id):
            before = await self._load(table_id)
            if before.table.kind is Kind.DAILY:  # no move may wait for a timer once it is revealed
                after = before.with_table(clocks.expire_if_due(before.table, self.now()))
                if after is not before:
                    return await self._commit(before, after, by_person=False)
            after = lobby.start_if_all_accepted(length.finish_if_agreed(step(before)))
            if after is before:
                return before
            return await self._commit(before, after, also, by_person=by_person)

    async def change_table(
        self, table_id: int, step: TableStep, *also: Statement, by_person: bool = True
    ) -> TableState:
        return await self.change(table_id, on_table(step), *also, by_person=by_person)

    async def change_each(self, table_ids: Iterable[int], step: Step) -> None:
        """For housekeeping, which passes over a table that is damaged or gone."""
        for table_id in table_ids:
            with suppress(RefusalError):
                await self.change(table_id, step, by_person=False)

    async def postpone(self, seconds: float) -> None:
        """Give every open table that much time back, without loading those that are not cached."""
        async with self._locks.hold_all():
            try:
                await self._tables.postpone(seconds, self.now())
                times = await self._tables.times(list(self._cache))
            except BaseException:
                self._cache.clear()  # the store alone knows whether it went through
                raise
            for table_id, columns in times.items():
                state = self._cache[table_id]
                postponed = state.with_table(replace(state.table, **columns))
                if postponed.table.version == state.table.version:
                    self._remember(postponed)  # no message shows the change, and timers ask again
                else:
                    self._notify(postponed)

    async def _load(self, table_id: int) -> TableState:
        if cached := self._cache.get(table_id):
            return cached
        try:
            state = await self._tables.load(table_id)
        except UnreadableError:
            log.error("Table %d cannot be read from the database, so it is closed", table_id)
            metrics.ERRORS.labels("storage").inc()
            await self._tables.abandon(table_id)
            raise RefusalError(Refusal.GAME_DAMAGED) from None
        if state is None:
            raise RefusalError(Refusal.GAME_GONE)
        self._remember(state)
        return state

    async def _commit(
        self,
        before: TableState | None,
        after: TableState,
        also: Sequence[Statement] = (),
        *,
        by_person: bool,
    ) -> TableState:
        state = clocks.next_version(before, after, self.now(), self.pace, by_person=by_person)
        closing = before is not None and before.table.open and not state.table.open
        try:
            recording = self.results.recording(state) if closing else nullcontext((state, ()))
            async with recording as (state, results):
                await self._tables.save(before, state, (*also, *results))
        except BaseException as error:
            if isinstance(error, StorageError) and not isinstance(error, ConflictError):
                self._on_save_failed(state.id)
            self._cache.pop(state.id, None)  # the store alone knows whether it went through
            raise
        if before:
            metrics.MOVES.inc(len(state.movers) - len(before.movers))
        if closing:
            metrics.TABLES_CLOSED.labels(state.table.status).inc()
        self._notify(state)
        return state

    def _notify(self, state: TableState) -> None:
        self._remember(state)
        for listener in self._listeners:
            listener(state)

    def _remember(self, state: TableState) -> None:
        if state.table.open:
            self._cache.put(state.id, state)
        else:
            self._cache.pop(state.id, None)


def on_table(step: TableStep) -> Step:
    return lambda state: state.with_table(step(state.table))
