"""The few single values that the bot remembers about itself."""

from typing import Any

from bot.storage.database import NEEDS_VACUUM, Database
from bot.storage.sql import Statement, upsert

SECRET = "daily secret"  # the key of this installation's secret


def needs_vacuum() -> Statement:
    return upsert("notes", {"key": NEEDS_VACUUM}, {"value": 1})


class MetadataStore:
    """Values by key, in `notes`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, key: str) -> Any:
        return await self._database.value("SELECT value FROM notes WHERE key = ?", key)

    async def number(self, key: str) -> float:
        """0 if it is missing, or is no number."""
        sql = "SELECT CAST(value AS REAL) FROM notes WHERE key = ?"
        return await self._database.value(sql, key) or 0

    async def put(self, key: str, value: str | float | bytes) -> None:
        await self._database.write(upsert("notes", {"key": key}, {"value": value}))
