"""Who played in which finished game."""

from __future__ import annotations

from bot.model import Table
from bot.storage.database import Database, Statement
from bot.storage.sql import insert


def add_history(table: Table, user: int) -> Statement:
    game = {"guild_id": table.guild_id, "finished_at": table.changed_at, "table_id": table.id}
    return insert("history", {"user_id": user, **game})


class HistoryStore:
    """Finds finished games by person and by channel."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def played_by(self, user: int, guild_id: int, skip: int, count: int) -> list[int]:
        """A person's finished games in one server, newest first."""
        rows = await self._database.read(
            "SELECT table_id FROM history WHERE user_id = ? AND guild_id = ? "
            "ORDER BY finished_at DESC, table_id DESC LIMIT ? OFFSET ?",
            *(user, guild_id, count, skip),
        )
        return [row[0] for row in rows]

    async def played_in(self, channel_id: int, skip: int, count: int) -> list[int]:
        """A channel's finished public games, newest first."""
        rows = await self._database.read(
            "SELECT id FROM tables WHERE channel_id = ? AND kind = 'channel' "
            "AND status = 'finished' ORDER BY changed_at DESC, id DESC LIMIT ? OFFSET ?",
            *(channel_id, count, skip),
        )
        return [row[0] for row in rows]

    async def last_in(self, guild_id: int, channel_id: int, user: int) -> int | None:
        """The channel's last finished game that is public or is `user`'s own."""
        found: int | None = await self._database.value(
            """SELECT id FROM tables WHERE id IN (?, (
                SELECT id FROM history CROSS JOIN tables ON id = table_id
                WHERE user_id = ? AND history.guild_id = ? AND channel_id = ?
                ORDER BY finished_at DESC, table_id DESC LIMIT 1))
            ORDER BY changed_at DESC, id DESC""",
            *(await self.played_in(channel_id, 0, 1) or [0]),
            *(user, guild_id, channel_id),
        )
        return found
