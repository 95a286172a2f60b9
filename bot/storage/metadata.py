"""The few single values that the bot remembers about itself."""

from __future__ import annotations

from typing import Any

from bot.storage.database import Database
from bot.storage.sql import upsert


class MetadataStore:
    """Values by key, in `notes`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, key: str) -> Any:
        return await self._database.value("SELECT value FROM notes WHERE key = ?", key)

    async def put(self, key: str, value: str | float | bytes) -> None:
        await self._database.write(upsert("notes", {"key": key}, {"value": value}))
