"""Who played in which finished game."""

from bot.model import Table
from bot.storage.database import Database
from bot.storage.sql import Statement, insert

_REVEALED = "NOT (kind = 'daily' AND created_at >= ?)"  # a daily deal is secret for a time


def add_history(table: Table, user: int) -> Statement:
    game = {"guild_id": table.guild_id, "finished_at": table.changed_at, "table_id": table.id}
    return insert("history", {"user_id": user, **game})


class HistoryStore:
    """Finds finished games by person and by channel."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def played_by(self, user: int, guild_id: int, skip: int, count: int) -> list[int]:
        """A person's finished games in one server, newest first."""
        return await self._database.column(
            "SELECT table_id FROM history WHERE user_id = ? AND guild_id = ? "
            "ORDER BY finished_at DESC, table_id DESC LIMIT ? OFFSET ?",
            *(user, guild_id, count, skip),
        )

    async def played_in(self, channel_id: int, skip: int, count: int) -> list[int]:
        """A channel's finished public games, newest first."""
        return await self._database.column(
            "SELECT id FROM tables WHERE channel_id = ? AND kind = 'channel' "
            "AND status = 'finished' ORDER BY changed_at DESC, id DESC LIMIT ? OFFSET ?",
            *(channel_id, count, skip),
        )

    async def last_own(
        self, guild_id: int, user: int, secret_since: float, channel_id: int | None = None
    ) -> int | None:
        """Their last finished game there, passing over daily deals from `secret_since` on."""
        found: int | None = await self._database.value(
            "SELECT id FROM history CROSS JOIN tables ON id = table_id WHERE user_id = ? "
            f"AND history.guild_id = ? AND channel_id = coalesce(?, channel_id) AND {_REVEALED} "
            "ORDER BY finished_at DESC, table_id DESC LIMIT 1",
            *(user, guild_id, channel_id, secret_since),
        )
        return found

    async def last_in(
        self, guild_id: int, user: int, secret_since: float, channel_id: int
    ) -> int | None:
        """The later of the channel's last public game and `last_own` in that channel."""
        found: int | None = await self._database.value(
            "SELECT id FROM tables WHERE id IN (?, ?) ORDER BY changed_at DESC, id DESC",
            *(await self.played_in(channel_id, 0, 1) or [0]),
            await self.last_own(guild_id, user, secret_since, channel_id),
        )
        return found

    async def latest_given_up(
        self, guild_id: int, user: int, secret_since: float, count: int
    ) -> list[tuple[int, float | None]]:
        """Newest first, the games that statistics count, each with its figure if it has one yet."""
        rows = await self._database.read(
            "SELECT id, CAST(given_up AS REAL) FROM history CROSS JOIN tables ON id = table_id "
            "WHERE user_id = ? AND history.guild_id = ? AND given_up IS NOT -1 "
            f"AND kind IN ('channel', 'solo', 'daily') AND {_REVEALED} "
            "ORDER BY finished_at DESC, table_id DESC LIMIT ?",
            *(user, guild_id, secret_since, count),
        )
        return [(row[0], row[1]) for row in rows]

    async def record_given_up(self, user: int, table_id: int, points: float | None) -> None:
        """None for a game that cannot be reviewed."""
        sql = "UPDATE history SET given_up = coalesce(?, -1) WHERE table_id = ? AND user_id = ?"
        await self._database.write((sql, (points, table_id, user)))
