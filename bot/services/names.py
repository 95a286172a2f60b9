"""Keeping people's stored names current."""

from contextlib import suppress
from functools import partial

from bot.events import entries
from bot.lru import Lru
from bot.model import Person
from bot.services.event_registry import EventRegistry
from bot.services.registry import TableRegistry, on_table
from bot.storage import StorageError, Store
from bot.tables import seating

REMEMBERED = 50_000  # people, by server


class NameService:
    """Discord tells a name only with its owner's taps, so each tap is a chance to update it."""

    def __init__(self, store: Store, registry: TableRegistry, events: EventRegistry) -> None:
        self._stored_events = store.events
        self._events = events
        self._people = store.people
        self._registry = registry
        self._stored = Lru[tuple[int, int], str](REMEMBERED)

    async def refresh(self, guild_id: int, person: Person) -> None:
        """A nickname belongs to one server, so only that server's rows change."""
        if self._stored.get((guild_id, person.id)) == person.name:
            return
        with suppress(StorageError):  # the tap itself may need no saving
            if await self._people.has_other_name(guild_id, person):
                open_tables = await self._people.open_tables_once_held(person.id, guild_id)
                rename = on_table(partial(seating.rename, person=person))
                await self._registry.change_each(open_tables, rename)
                open_events = await self._stored_events.open_for(person.id, guild_id)
                await self._events.change_each(open_events, partial(entries.rename, person=person))
                await self._people.rename(guild_id, person)
            self._stored.put((guild_id, person.id), person.name)
