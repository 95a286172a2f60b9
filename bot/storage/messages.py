"""The messages posted for each table and event, so that a restart neither loses nor repeats one."""

from collections.abc import Mapping

from bot.model import PostedAlert, PostedMessage
from bot.storage.database import Database


class MessageStore:
    """Keeps each table's public message (in `boards`) and turn alerts, and each event's message."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def posted(self, table_id: int) -> PostedMessage:
        return await self._posted("boards WHERE table_id = ?", table_id)

    async def posted_for_event(self, event_id: int) -> PostedMessage:
        return await self._posted("events WHERE id = ?", event_id)

    async def record_for_event(self, event_id: int, posted: PostedMessage) -> None:
        sql = "UPDATE events SET message_id = ?, done = ? WHERE id = ?"
        await self._database.write((sql, (*posted, event_id)))

    async def move(self, table_id: int, message_id: int) -> None:
        sql = "UPDATE boards SET message_id = ? WHERE table_id = ?"
        await self._database.write((sql, (message_id, table_id)))

    async def save_shown(self, versions: Mapping[int, int]) -> None:
        sql = "UPDATE boards SET shown = ? WHERE table_id = ?"
        await self._database.write(*((sql, (shown, table)) for table, shown in versions.items()))

    async def finish(self, table_id: int, message_id: int | None = None) -> None:
        """With `message_id`, that message has taken the table's place."""
        sql = "UPDATE boards SET done = 1, message_id = coalesce(?, message_id) WHERE table_id = ?"
        await self._database.write((sql, (message_id, table_id)))

    async def outdated(self) -> list[int]:
        """Tables whose message is behind, or whose ending is not yet all posted."""
        return await self._database.column(
            "SELECT id FROM boards JOIN tables ON id = table_id WHERE NOT done "
            "AND (shown != version OR due IS NULL) AND NOT (tokens_only AND due IS NULL) "
            "ORDER BY changed_at DESC"
        )

    async def alerts(self, table_id: int) -> dict[int, PostedAlert]:
        """By seat."""
        sql = "SELECT seat, position, message_id, deadline FROM alerts WHERE table_id = ?"
        rows = await self._database.read(sql, table_id)
        return {seat: PostedAlert(*rest) for seat, *rest in rows}

    async def add_alert(self, table_id: int, seat: int, alert: PostedAlert) -> None:
        """Does nothing if the table has been deleted meanwhile."""
        sql = (
            "REPLACE INTO alerts (table_id, seat, position, message_id, deadline) "
            "SELECT id, ?, ?, ?, ? FROM tables WHERE id = ?"
        )
        await self._database.write((sql, (seat, *alert, table_id)))

    async def drop_alert(self, table_id: int, seat: int) -> None:
        sql = "DELETE FROM alerts WHERE table_id = ? AND seat = ?"
        await self._database.write((sql, (table_id, seat)))

    async def _posted(self, source: str, key: int) -> PostedMessage:
        rows = await self._database.read(f"SELECT message_id, done FROM {source}", key)
        return PostedMessage(rows[0][0], bool(rows[0][1])) if rows else PostedMessage(0, done=True)
