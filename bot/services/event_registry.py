"""The one way to change an event: lock it, apply a step, commit, then tell the listeners."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from bot import metrics
from bot.events.standings import standings
from bot.model import Event, Refusal, RefusalError, Stage
from bot.services.locks import KeyedLock
from bot.storage import Store, UnreadableError
from bot.storage.events import changes

log = logging.getLogger(__name__)

type EventStep = Callable[[Event], Event]
type EventListener = Callable[[Event], None]


class EventRegistry:
    """Keeps every open event in memory. An event's lock comes before those of its tables."""

    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._events = store.events
        self._now = now
        self._cache: dict[int, Event] = {}  # only ever what is committed
        self._locks = KeyedLock()
        self._listeners: Sequence[EventListener] = ()

    def connect(self, listeners: Sequence[EventListener]) -> None:
        """They get each new state after its commit, and must not wait for anything."""
        self._listeners = listeners

    async def get(self, event_id: int) -> Event:
        if event := self._cache.get(event_id):
            return event
        async with self.locked(event_id) as event:
            return event

    @asynccontextmanager
    async def locked(self, event_id: int) -> AsyncIterator[Event]:
        """The newest state, which nothing else changes until the block ends."""
        async with self._locks.hold(event_id):
            yield self._cache.get(event_id) or await self._load(event_id)

    async def change(self, event_id: int, step: EventStep) -> Event:
        async with self.locked(event_id) as event:
            return await self.commit(event, step(event))

    async def change_each(self, event_ids: Iterable[int], step: EventStep) -> None:
        """For housekeeping, which passes over an event that is damaged or gone."""
        for event_id in event_ids:
            with suppress(RefusalError):
                await self.change(event_id, step)

    async def commit(
        self,
        before: Event | None,
        after: Event,
        save: Callable[..., Awaitable[object]] | None = None,
    ) -> Event:
        """Inside `locked`. `save` is given the statements, to commit them with something else."""
        if after is before:
            return after
        event = replace(after, version=after.version + 1)
        winners = []
        if before is None or before.open:  # so that it stays the moment at which the event ended
            event = replace(event, changed_at=self._now())
        if event.stage is Stage.FINISHED:
            winners = [line.entrant for line in standings(event) if line.place == 1]
        try:
            await (save or self._events.save)(*changes(before, event, winners))
        finally:
            self._cache.pop(event.id, None)  # after a failure, only the store knows how it stands
        if event.open:
            self._cache[event.id] = event
        for listener in self._listeners:
            listener(event)
        return event

    async def _load(self, event_id: int) -> Event:
        try:
            event = await self._events.load(event_id)
        except UnreadableError:
            log.error("Event %d cannot be read from the database, so it is closed", event_id)
            metrics.ERRORS.labels("storage").inc()
            await self._events.abandon(event_id)
            event = None
        if event is None:
            raise RefusalError(Refusal.EVENT_GONE)
        if event.open:
            self._cache[event_id] = event
        return event
