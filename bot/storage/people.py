"""People's preferences, and all that is stored about one person: listing it and erasing it."""

from __future__ import annotations

import json
from typing import Any

from bot.model import Alerts, Preferences
from bot.storage.database import Database
from bot.storage.sql import upsert

_CACHE_SIZE = 20_000
_PERSONAL = ("people", "stats", "ratings", "history", "daily_scores", "daily_boards")
_THEIR_TABLES = """(
    SELECT table_id FROM holders WHERE user_id = :user AND user_id != 0
    UNION SELECT value FROM json_each(:vacated))"""


class PeopleStore:
    """Keeps preferences, with a cache, and reaches every row about a person."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._preferences: dict[int, Preferences] = {}  # every turn asks about alerts

    async def preferences(self, user: int) -> Preferences:
        if user not in self._preferences:
            sql = "SELECT alerts, hidden, welcomed FROM people WHERE user_id = ?"
            found = Preferences()
            for alerts, hidden, welcomed in await self._database.read(sql, user):
                found = Preferences(Alerts(alerts), bool(hidden), bool(welcomed))
            if len(self._preferences) > _CACHE_SIZE:
                self._preferences.clear()
            self._preferences.setdefault(user, found)
        return self._preferences[user]

    async def prefer(self, user: int, preferences: Preferences) -> None:
        await self._database.write(upsert("people", {"user_id": user}, preferences._asdict()))
        self._preferences[user] = preferences

    async def everything(self, user: int) -> dict[str, list[dict[str, Any]]]:
        """Every row about `user`. None of them holds a card."""
        queries = {name: f"SELECT * FROM {name} WHERE user_id = ?" for name in _PERSONAL}
        queries["seats"] = (
            "SELECT table_id, seat, name, kind, status, guild_id, channel_id, created_at, total "
            "FROM holders JOIN seats USING (table_id, seat) JOIN tables ON id = table_id "
            "WHERE user_id = ? AND user_id != 0 ORDER BY table_id DESC"
        )
        return {
            name: [dict(row) for row in await self._database.read(sql, user)]
            for name, sql in queries.items()
        }

    async def erase(self, user: int, vacated: list[int]) -> None:
        """Private tables go altogether. Shared ones stay whole, with the seat anonymous.

        `vacated` are the tables whose seats have just stopped naming `user`.
        """
        steps = (
            f"DELETE FROM tables WHERE kind != 'channel' AND id IN {_THEIR_TABLES}",
            "DELETE FROM tables WHERE kind = 'upload' AND host = :user",
            f"UPDATE tables SET host = 0 WHERE host = :user AND id IN {_THEIR_TABLES}",
            f"UPDATE seats SET starter = 0 WHERE starter = :user AND table_id IN {_THEIR_TABLES}",
            f"UPDATE moves SET mover = 0 WHERE mover = :user AND table_id IN {_THEIR_TABLES}",
            "UPDATE holders SET user_id = 0, name = '' WHERE user_id = :user AND user_id != 0",
            *(f"DELETE FROM {name} WHERE user_id = :user" for name in _PERSONAL),
        )
        values = {"user": user, "vacated": json.dumps(vacated)}
        await self._database.write(*((sql, values) for sql in steps))
        self._preferences.pop(user, None)
        await self._database.scrub()
