"""A person's right to see and to erase their data."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Any

from bot.model import RefusalError, Status
from bot.services.registry import TableRegistry
from bot.storage import Store
from bot.tables import seating
from bot.tables.secrecy import is_revealed

MOST_RECORDS = 500  # in a download, which must fit in one attachment


class PrivacyService:
    """Gathers or erases everything that is stored about one person."""

    def __init__(self, store: Store, registry: TableRegistry) -> None:
        self._store = store
        self._registry = registry

    async def download(self, user: int) -> dict[str, Any]:
        """JSON-ready, and without any card that is still secret."""
        rows = await self._store.people.everything(user)
        finished = [row["table_id"] for row in rows["seats"] if row["status"] == Status.FINISHED]
        records = {}
        for table_id in finished[:MOST_RECORDS]:
            with suppress(RefusalError):
                state = await self._registry.get(table_id)
                if is_revealed(state.table, self._registry.now()):
                    records[table_id] = state.game.to_record()
        return {"user_id": user, **rows, "records": records}

    async def erase(self, user: int) -> None:
        open_tables = await self._store.tables.open_once_held(user)
        await self._registry.change_each(open_tables, partial(seating.anonymise, user=user))
        await self._store.people.erase(user, open_tables)
