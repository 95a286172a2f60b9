"""What a button has done that it must not do again. Each entry lasts as long as its table."""

from bot.storage.database import Database
from bot.storage.sql import Statement, insert


def done(key: str, table_id: int) -> Statement:
    """Conflicts if it has been done."""
    return insert("done_once", {"key": key, "table_id": table_id})


class DoneOnceStore:
    """Looks entries up, makes them, and takes one back so that it may be done again."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def table_of(self, key: str) -> int | None:
        found: int | None = await self._database.value(
            "SELECT table_id FROM done_once WHERE key = ?", key
        )
        return found

    async def claim(self, key: str, table_id: int) -> None:
        await self._database.write(done(key, table_id))

    async def release(self, key: str) -> None:
        if await self.table_of(key):  # a read is quicker than a commit
            await self._database.write(("DELETE FROM done_once WHERE key = ?", [key]))
