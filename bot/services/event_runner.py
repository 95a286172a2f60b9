"""What happens in an event without a tap: opening its tables, taking in results, and its breaks."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random

from bot import metrics
from bot.events import games, tables
from bot.model import MINUTE, NOBODY, Event, Kind, Place, RefusalError
from bot.model.state import TableState
from bot.scheduler import Scheduler
from bot.services.event_registry import EventRegistry
from bot.services.finder import TableFinder
from bot.services.opener import TableKey, TableOpener
from bot.services.registry import TableRegistry, on_table
from bot.services.timers import RETRY
from bot.storage import Store

log = logging.getLogger(__name__)

MOST_THREADS = 3  # for one table, in case another bot keeps deleting them
# A damaged table is closed without telling the listeners, so a running game is also polled.
POLL_EVERY = 10 * MINUTE  # or every turn, if that is longer

# Gives a new thread for the table with that number, or None if the channel refuses one.
type OpenThread = Callable[[Event, int], Awaitable[int | None]]


class TryLaterError(Exception):
    """A thread cannot be opened just now."""


class EventRunner:
    """Each pass works out from what is stored what is left to do, so a restart loses nothing."""

    def __init__(
        self,
        store: Store,
        events: EventRegistry,
        registry: TableRegistry,
        finder: TableFinder,
        opener: TableOpener,
        scheduler: Scheduler,
    ) -> None:
        self._store = store
        self._events = events
        self._registry = registry
        self._finder = finder
        self._opener = opener
        self._scheduler = scheduler
        self._open_thread: OpenThread
        self._opening: set[int] = set()  # the events whose tables are being given threads

    async def start(self, open_thread: OpenThread) -> None:
        self._open_thread = open_thread
        resume = partial(games.resume, now=self._registry.now())
        for event_id in await self._store.events.unfinished():
            await self._events.change_each([event_id], resume)
            self._set(event_id, 0)

    def event_changed(self, event: Event) -> None:
        self._set(event.id, 0)

    def table_changed(self, state: TableState) -> None:
        table = state.table
        if table.event_id and (not table.open or table.detached):
            self._set(table.event_id, 0)

    def _set(self, event_id: int, seconds: float) -> None:
        self._scheduler.later(("event", event_id), seconds, partial(self._make_pass, event_id))

    async def _make_pass(self, event_id: int) -> None:
        try:
            await self._advance(event_id)
        except RefusalError:
            pass  # the event is gone, or was unreadable and is now closed
        except TryLaterError:
            self._set(event_id, RETRY)
        except Exception:
            log.exception("Event %d could not go on; trying again in %d s", event_id, RETRY)
            metrics.ERRORS.labels("event").inc()
            self._set(event_id, RETRY)

    async def _advance(self, event_id: int) -> None:
        now = self._registry.now()
        async with self._events.locked(event_id) as before:
            event = before
            for index, table in before.running.items():
                if table.table_id:
                    state = await self._finder.readable(table.table_id)
                    if state is None or not state.table.open:
                        event = games.record(event, index, state, now)
                    elif state.table.channel_id != table.channel_id:
                        event = games.with_table(event, index, channel_id=state.table.channel_id)
            if event.due is not None and event.due <= now:
                # Seating 200 would hold up the taps.
                event = await asyncio.to_thread(games.time_is_up, event, now, Random())
            await self._events.commit(before, event)
        if event is before and event.open:  # or else the commit has asked for another pass
            wait = event.due - now if event.due else max(POLL_EVERY, event.clock.seconds)
            self._scheduler.later(("event due", event_id), wait, partial(self._make_pass, event_id))
            if event.running and event_id not in self._opening:
                self._opening.add(event_id)
                try:
                    await self._open_tables(event_id)
                finally:
                    self._opening.discard(event_id)
        elif not event.open:
            self._scheduler.cancel(("event due", event_id))

    async def _open_tables(self, event_id: int) -> None:
        """One at a time, as Discord limits new threads. No clock runs before a table has one."""
        while not self._scheduler.closing:
            event = await self._events.get(event_id)
            if (found := await self._without_thread(event)) is None:
                return
            index, key = found
            thread = None
            if event.tables[index].threads < MOST_THREADS:
                thread = await self._open_thread(event, key.number)
            async with self._events.locked(event_id) as event:
                if index in event.running:
                    await self._place(event, index, key, thread or event.channel_id)

    async def _without_thread(self, event: Event) -> tuple[int, TableKey] | None:
        """The first table that has not been dealt, or whose thread has been deleted."""
        for index, table in event.running.items():
            if not table.table_id:
                return index, self._opener.next_key()
            state = await self._finder.readable(table.table_id)
            if state and state.table.open and state.table.awaits_thread:
                return index, TableKey(state.id, state.table.number)
        return None

    async def _place(self, event: Event, index: int, key: TableKey, channel_id: int) -> None:
        planned = event.tables[index]
        after = games.with_table(
            event, index, table_id=key.id, channel_id=channel_id, threads=planned.threads + 1
        )
        if planned.table_id:
            move = on_table(partial(tables.move, channel_id=channel_id))
            await self._registry.change_each([key.id], move)
            await self._events.commit(event, after)
            return
        rated = (await self._store.servers.settings(event.guild_id)).rated
        place = Place(event.guild_id, channel_id, event.locale, parent_id=event.channel_id)
        draft = self._opener.draft(
            Kind.CHANNEL, place, NOBODY, tables.seats_at(event, planned), key
        )
        state = tables.dealt(draft, event, rated=rated)
        await self._events.commit(event, after, partial(self._registry.add, state))
