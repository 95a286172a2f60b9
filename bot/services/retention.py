"""Deleting data that is no longer needed."""

from __future__ import annotations

from collections.abc import Sequence

from bot.model import DAY, day_of
from bot.services.registry import TableRegistry, on_table
from bot.storage import Store
from bot.tables import ending

SERVER_GRACE = 30 * DAY
UNFINISHED_LIFE = 30 * DAY  # nothing can replay a game that was cut short
UPLOAD_LIFE = DAY


class RetentionService:
    """Follows which servers the bot is in, and sweeps out what has had its time."""

    def __init__(self, store: Store, registry: TableRegistry) -> None:
        self._store = store
        self._registry = registry

    async def server_joined(self, guild_id: int) -> None:
        await self._store.servers.note_present([guild_id])

    async def server_left(self, guild_id: int) -> None:
        """Its channels' games end now. The rest waits, in case the bot is invited back."""
        store = self._store
        await store.servers.note_left(guild_id, self._registry.now())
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
        await store.dailies.drop_before(day_of(now))
        for guild_id in await store.servers.left_before(now - SERVER_GRACE):
            await self._close(await store.tables.open_in_server(guild_id))
            await store.servers.erase(guild_id)

    async def _close(self, table_ids: list[int]) -> None:
        await self._registry.change_each(table_ids, on_table(ending.close))
