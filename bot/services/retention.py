"""Deleting data that is no longer needed."""

from collections.abc import Sequence

from bot.model import DAY, day_of, oldest_open_day
from bot.scheduler import Scheduler
from bot.services.calls import CALL_LIFE
from bot.services.events import EventService
from bot.services.registry import TableRegistry, on_table
from bot.storage import Database, Store
from bot.storage.database import NEEDS_VACUUM
from bot.tables import ending

SERVER_GRACE = 30 * DAY
UNFINISHED_LIFE = 30 * DAY  # nothing can replay a game that was cut short
UPLOAD_LIFE = DAY
UNUSED_LIFE = 365 * DAY  # for a server without the bot user, whose leaving Discord never reports
SCRUB_RETRY = 10  # seconds


class RetentionService:
    """Follows which servers the bot is in, and sweeps out what has had its time."""

    def __init__(
        self,
        store: Store,
        registry: TableRegistry,
        events: EventService,
        database: Database,
        scheduler: Scheduler,
    ) -> None:
        self._events = events
        self._database = database
        self._scheduler = scheduler
        self._used_on: dict[int, int] = {}  # by server without the bot user, the day last saved
        self._store = store
        self._registry = registry

    async def server_joined(self, guild_id: int) -> None:
        await self._store.servers.note_present([guild_id])

    async def used_without_bot_user(self, guild_id: int) -> None:
        """The server has the commands, so the bot's absence does not mean that it has left."""
        now = self._registry.now()
        if self._used_on.get(guild_id) != day_of(now):
            await self._store.servers.note_used(guild_id, now)
            self._used_on[guild_id] = day_of(now)

    async def server_left(self, guild_id: int) -> None:
        """Its channels' games end now. The rest waits, in case the bot is invited back."""
        store = self._store
        self._used_on.pop(guild_id, None)
        await store.servers.note_left(guild_id, self._registry.now())
        await self._events.finish_in_server(guild_id)
        tables = await store.tables.without_cards(await store.tables.open_in_server(guild_id))
        await self._close([table.id for table in tables if table.has_public_message])

    async def servers_listed(self, guild_ids: Sequence[int]) -> None:
        """The bot is in just these, so it was removed from any others while it was down."""
        await self._store.servers.note_present(guild_ids)
        for guild_id in await self._store.servers.missing_from(guild_ids):
            await self.server_left(guild_id)

    async def sweep(self) -> None:
        store, now = self._store, self._registry.now()
        await store.tables.drop_uploads(before=now - UPLOAD_LIFE)
        await store.tables.drop_unfinished(before=now - UNFINISHED_LIFE)
        await store.events.drop_closed(before=now - UNFINISHED_LIFE)
        await store.calls.drop_before(now - CALL_LIFE)
        await store.dailies.drop_tries_before(oldest_open_day(now))
        for guild_id in await store.servers.gone(left=now - SERVER_GRACE, used=now - UNUSED_LIFE):
            await self._close(await store.tables.open_in_server(guild_id))
            await store.servers.erase(guild_id)
        await self.vacuum()

    async def vacuum(self) -> None:
        """After an erasure, rewrite the file without the fragments left in its free space."""
        if await self._store.metadata.get(NEEDS_VACUUM):
            await self._database.vacuum()
            await self.scrub()

    async def scrub(self) -> None:
        """Get deleted rows out of the write-ahead log, as soon as no backup is reading them."""
        if not await self._database.empty_log():
            self._scheduler.later("scrub", SCRUB_RETRY, self.scrub)

    async def _close(self, table_ids: list[int]) -> None:
        await self._registry.change_each(table_ids, on_table(ending.close))
