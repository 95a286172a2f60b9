"""Who has been called to a table, who wants to be, and who must stay out of one."""

from bot.storage.database import Database
from bot.storage.sql import Statement, upsert


def call_answered(user: int, guild_id: int) -> Statement:
    return "DELETE FROM unanswered_calls WHERE user_id = ? AND guild_id = ?", (user, guild_id)


class CallStore:
    """Keeps what the limits on mentions need."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def unanswered(self, user: int, guild_id: int, since: float) -> tuple[int, float]:
        """How many calls, and when the latest was. None count if that was before `since`."""
        rows = await self._database.read(
            "SELECT calls, called_at FROM unanswered_calls "
            "WHERE user_id = ? AND guild_id = ? AND called_at >= ?",
            *(user, guild_id, since),
        )
        return (rows[0][0], rows[0][1]) if rows else (0, 0)

    async def record_call(self, user: int, guild_id: int, calls: int, now: float) -> None:
        key = {"user_id": user, "guild_id": guild_id}
        await self._database.write(
            upsert("unanswered_calls", key, {"calls": calls, "called_at": now})
        )

    async def ask_for_next_game(self, user: int, channel_id: int, now: float) -> None:
        key = {"user_id": user, "channel_id": channel_id}
        await self._database.write(upsert("next_game", key, {"asked_at": now}))

    async def take_waiting(self, channel_id: int, since: float, most: int) -> list[int]:
        """Those who asked first. They are then no longer waiting."""
        users = await self._database.column(
            "SELECT user_id FROM next_game WHERE channel_id = ? AND asked_at >= ? "
            "ORDER BY asked_at LIMIT ?",
            *(channel_id, since, most),
        )
        sql = "DELETE FROM next_game WHERE user_id = ? AND channel_id = ?"
        if users:
            await self._database.write(*((sql, (user, channel_id)) for user in users))
        return users

    async def role_called_at(self, guild_id: int) -> float:
        sql = "SELECT CAST(role_called_at AS REAL) FROM servers WHERE guild_id = ?"
        return await self._database.value(sql, guild_id) or 0

    async def record_role_call(self, guild_id: int, now: float) -> None:
        row = {"role_called_at": now}
        await self._database.write(upsert("servers", {"guild_id": guild_id}, row))

    async def bar(self, user: int, table_id: int) -> None:
        sql = "INSERT OR IGNORE INTO barred (user_id, table_id) VALUES (?, ?)"
        await self._database.write((sql, (user, table_id)))

    async def is_barred(self, user: int, table_id: int) -> bool:
        sql = "SELECT 1 FROM barred WHERE user_id = ? AND table_id = ?"
        return bool(await self._database.value(sql, user, table_id))

    async def drop_before(self, moment: float) -> None:
        await self._database.write(
            ("DELETE FROM unanswered_calls WHERE called_at < ?", [moment]),
            ("DELETE FROM next_game WHERE asked_at < ?", [moment]),
        )
