"""What entrants and organisers may ask of an event."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random

from bot.events import entries, games, tables
from bot.events.standings import standings
from bot.model import (
    DAY,
    Caller,
    Event,
    EventOptions,
    Page,
    PastEvent,
    Refusal,
    RefusalError,
    Stage,
    Standing,
    Table,
)
from bot.model.state import TableState
from bot.services.event_registry import EventRegistry
from bot.services.finder import TableFinder
from bot.services.locks import KeyedLock
from bot.services.opener import TableOpener
from bot.services.registry import TableRegistry, on_table
from bot.storage import ConflictError, Store
from bot.tables.seating import unseat

SIGN_UP_LIFE = 14 * DAY
MOST_EVENTS = 10  # open on one server
EVENTS_A_PAGE = 5


class EventService:
    """An organiser is anyone with the permission, so no event depends on one person."""

    def __init__(
        self,
        store: Store,
        events: EventRegistry,
        registry: TableRegistry,
        finder: TableFinder,
        opener: TableOpener,
    ) -> None:
        self._store = store
        self._events = events
        self._registry = registry
        self._finder = finder
        self._opener = opener
        self._server_locks = KeyedLock()

    @staticmethod
    def standings(event: Event) -> list[Standing]:
        return standings(event)

    async def in_channel(self, channel_id: int) -> Event | None:
        """The open one."""
        event_id = await self._store.events.in_channel(channel_id)
        return await self._readable(event_id) if event_id else None

    async def unfinished(self) -> list[Event]:
        """Those that are open, or whose ending is not yet all posted."""
        found = [await self._readable(each) for each in await self._store.events.unfinished()]
        return [event for event in found if event]

    async def visible(self, caller: Caller, event_id: int) -> Event:
        event = await self._events.get(event_id)
        if event.number_of(caller.id) is None and not caller.sees(event.guild_id, event.channel_id):
            raise RefusalError(Refusal.EVENT_GONE)
        return event

    async def organised(self, caller: Caller, event_id: int) -> Event:
        event = await self.visible(caller, event_id)
        if not caller.organises(event):
            raise RefusalError(Refusal.NOT_ORGANISER)
        entries.require_open(event)
        return event

    async def past(
        self, caller: Caller, page: int, is_gone: Callable[[int], bool]
    ) -> Page[tuple[PastEvent, bool]]:
        """Each with whether the caller sees its channel. Winners outlast one that `is_gone`."""
        guild_id, skip = caller.place.guild_id, page * EVENTS_A_PAGE
        ids = (
            event_id
            for event_id, channel_id in await self._store.events.finished(guild_id)
            if caller.sees(guild_id, channel_id) or is_gone(channel_id)
        )
        rest = await self._store.events.with_winners([*islice(ids, skip, skip + EVENTS_A_PAGE + 1)])
        return Page.cut(
            [(each, not is_gone(each.channel_id)) for each in rest], page, EVENTS_A_PAGE
        )

    async def create(self, caller: Caller, options: EventOptions) -> tuple[Event, bool]:
        """The channel's event, and whether it is new."""
        place, now = caller.place, self._registry.now()
        if not caller.organiser:
            raise RefusalError(Refusal.NOT_ORGANISER)
        async with self._server_locks.hold(place.guild_id):
            if current := await self.in_channel(place.channel_id):
                return current, False
            if len(await self._store.events.open_in_server(place.guild_id)) >= MOST_EVENTS:
                raise RefusalError(Refusal.TOO_MANY_EVENTS, most=MOST_EVENTS)
            event = Event(
                id=self._opener.next_id(),
                guild_id=place.guild_id,
                channel_id=place.channel_id,
                locale=place.locale,
                created_at=now,
                due=now + SIGN_UP_LIFE,
                **options._asdict(),
            )
            return await self._events.commit(None, event), True

    async def join(self, caller: Caller, event_id: int) -> Event:
        await self.visible(caller, event_id)
        return await self._events.change(event_id, partial(entries.join, person=caller.person))

    async def withdraw(self, caller: Caller, event_id: int) -> Event:
        await self.visible(caller, event_id)
        return await self._events.change(event_id, partial(entries.withdraw, user=caller.id))

    async def own_table(self, user: int, event: Event) -> TableState | None:
        table = event.table_of(user)
        return await self._finder.readable(table.table_id) if table and table.table_id else None

    async def still_to_call(self, table: Table) -> Event | None:
        """Its event, unless its players have been called to the channel that it is in."""
        if await self._store.done_once.table_of(_call_key(table)):
            return None
        return await self._readable(table.event_id)

    async def record_call(self, table: Table) -> None:
        with suppress(ConflictError):
            await self._store.done_once.claim(_call_key(table), table.id)

    # What follows is for a caller who has passed `organised`.

    async def start(self, event_id: int) -> Event:
        async with self._events.locked(event_id) as event:
            return await self._events.commit(
                event, await asyncio.to_thread(games.start, event, Random())
            )

    async def remove(self, event_id: int, number: int) -> Event:
        async with self._events.locked(event_id) as event:
            after = entries.remove(event, number)
            user = event.entrants[number].person.id
            if state := await self.own_table(user, event):
                await self._store.calls.bar(user, state.id)
                await self._registry.change_each([state.id], on_table(partial(unseat, user=user)))
            return await self._events.commit(event, after)

    async def stop(self, event: Event, table_id: int) -> None:
        """That table finishes after its round. With a `table_id` of 0, all do."""
        ids = [table.table_id for table in event.dealt(table_id)]
        await self._registry.change_each(ids, tables.stop_after_round)

    async def finish_after_game(self, event_id: int, game: int) -> Event:
        return await self._events.change(event_id, partial(games.finish_after_game, game=game))

    async def finish_now(self, event_id: int, game: int | None = None) -> Event:
        """With a `game`, it does nothing once that is over. 0 stands for the sign-ups."""
        async with self._events.locked(event_id) as event:
            if game is not None and (game != event.game or event.stage is Stage.BREAK):
                return event
            ids = [table.table_id for table in event.dealt()]
            await self._registry.change_each(ids, on_table(tables.release))
            return await self._events.commit(event, games.finish_now(event))

    async def finish_in_server(self, guild_id: int) -> None:
        for event_id in await self._store.events.open_in_server(guild_id):
            with suppress(RefusalError):
                await self.finish_now(event_id)

    async def _readable(self, event_id: int) -> Event | None:
        try:
            return await self._events.get(event_id)
        except RefusalError:
            return None


def _call_key(table: Table) -> str:
    return f"call {table.id} {table.channel_id}"
