"""People's preferences, and all that is stored about one person: listing it and erasing it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from itertools import batched
from sqlite3 import Row

from bot.lru import Lru
from bot.model import ERASED, Alerts, Person, Preferences
from bot.storage.database import Database
from bot.storage.metadata import needs_vacuum
from bot.storage.sql import Statement, upsert
from bot.storage.tables import OPEN

_CACHE_SIZE = 20_000
_PERSONAL = (
    "people",
    "stats",
    "level_records",
    "ratings",
    "history",
    "daily_scores",
    "daily_boards",
    "last_used",
    "unanswered_calls",
    "next_game",
    "barred",
    "past_ratings",
    "unlisted",
)
_BATCH = 200  # tables to erase someone from in one commit, which every other write waits for
_THEIR_TABLES = "(SELECT value FROM json_each(:tables))"
_ERASE_FROM_TABLES = (
    f"DELETE FROM tables WHERE kind != 'channel' AND id IN {_THEIR_TABLES}",
    f"UPDATE tables SET host = 0 WHERE host = :user AND id IN {_THEIR_TABLES}",
    "UPDATE seats SET starter = 0, rating_change = NULL "
    f"WHERE starter = :user AND table_id IN {_THEIR_TABLES}",
    f"UPDATE moves SET mover = {ERASED} WHERE mover = :user AND table_id IN {_THEIR_TABLES}",
    "UPDATE holders SET user_id = 0, name = '' "
    f"WHERE user_id = :user AND user_id != 0 AND table_id IN {_THEIR_TABLES}",
)

_OTHER_NAME = "user_id = ?2 AND user_id != 0 AND name != ?3 AND "
_RENAMED = {
    "holders": _OTHER_NAME + "(SELECT guild_id FROM tables WHERE id = table_id) = ?1",
    "entrants": _OTHER_NAME + "(SELECT guild_id FROM events WHERE id = event_id) = ?1",
    **dict.fromkeys(("ratings", "past_ratings", "unlisted"), _OTHER_NAME + "guild_id = ?1"),
    "daily_boards": _OTHER_NAME + "+guild_id = ?1",  # the plus picks the index by person
}


def _erasure(token: str, erased_at: float) -> Statement:
    return upsert("erasures", {"token": token}, {"erased_at": erased_at})


class PeopleStore:
    """Keeps preferences, with a cache, and reaches every row about a person."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._preferences = Lru[int, Preferences](_CACHE_SIZE)  # every turn asks about alerts

    async def preferences(self, user: int) -> Preferences:
        if user not in self._preferences:
            sql = f"SELECT {', '.join(Preferences._fields)} FROM people WHERE user_id = ?"
            found = Preferences()
            for alerts, *switches in await self._database.read(sql, user):
                found = Preferences(found.alerts, *map(bool, switches))
                with suppress(ValueError):  # a damaged choice means the default
                    found = found._replace(alerts=Alerts(alerts))
            self._preferences.put(user, self._preferences.get(user, found))
        return self._preferences[user]

    async def prefer(self, user: int, preferences: Preferences) -> None:
        await self._database.write(upsert("people", {"user_id": user}, preferences._asdict()))
        self._preferences.put(user, preferences)

    async def has_finished_a_game(self, user: int) -> bool:
        return bool(await self._database.value("SELECT 1 FROM stats WHERE user_id = ?", user))

    async def open_tables_once_held(self, user: int, guild_id: int | None = None) -> list[int]:
        return await self._database.column(
            "SELECT id FROM holders CROSS JOIN tables ON id = table_id "
            f"WHERE user_id = ?1 AND user_id != 0 AND {OPEN} AND guild_id = coalesce(?2, guild_id)",
            *(user, guild_id),
        )

    async def has_other_name(self, guild_id: int, person: Person) -> bool:
        exists = " OR ".join(
            f"EXISTS (SELECT 1 FROM {name} WHERE {_RENAMED[name]})" for name in _RENAMED
        )
        return bool(await self._database.value(f"SELECT {exists}", guild_id, *person))

    async def rename(self, guild_id: int, person: Person) -> None:
        await self._database.write(
            *(
                (f"UPDATE {name} SET name = ?3 WHERE {condition}", (guild_id, *person))
                for name, condition in _RENAMED.items()
            )
        )

    async def everybody(self) -> list[int]:
        queries = (f"SELECT user_id FROM {name}" for name in ("holders", "entrants", *_PERSONAL))
        users = await self._database.column(" UNION ".join([*queries, "SELECT host FROM tables"]))
        return [user for user in users if user]

    async def erasures(self) -> dict[str, float]:
        """When each token's person was last erased."""
        rows = await self._database.read("SELECT token, erased_at FROM erasures")
        return {row["token"]: row["erased_at"] for row in rows}

    async def record_erasures(self, erasures: Mapping[str, float]) -> None:
        await self._database.write(*(_erasure(token, at) for token, at in erasures.items()))

    async def everything(self, user: int) -> dict[str, list[Row]]:
        """Every row about `user`. None of them holds a card."""
        queries = {name: f"SELECT * FROM {name} WHERE user_id = ?" for name in _PERSONAL}
        queries["seats"] = (
            "SELECT table_id, seat, name, kind, status, guild_id, channel_id, created_at, total, "
            "rating_change "
            "FROM holders JOIN seats USING (table_id, seat) JOIN tables ON id = table_id "
            "WHERE user_id = ? AND user_id != 0 ORDER BY table_id DESC"
        )
        queries["events"] = (
            "SELECT event_id, name, entry, won, guild_id, channel_id, created_at "
            "FROM entrants JOIN events ON id = event_id WHERE user_id = ? AND user_id != 0"
        )
        return {name: await self._database.read(sql, user) for name, sql in queries.items()}

    async def erase(self, user: int, vacated: list[int], token: str, erased_at: float) -> None:
        """Private tables go altogether. Shared ones stay whole, with the seat anonymous.

        `vacated` are the tables whose seats have just stopped naming `user`.
        """
        sql = "SELECT table_id FROM holders WHERE user_id = ? AND user_id != 0"
        tables = [*vacated, *await self._database.column(sql, user)]
        for some in batched(tables, _BATCH, strict=False):
            values = {"user": user, "tables": json.dumps(some)}
            await self._database.write(
                *((sql, values) for sql in _ERASE_FROM_TABLES), needs_vacuum()
            )
        steps = (
            "DELETE FROM tables WHERE kind = 'upload' AND host = ?",
            "UPDATE entrants SET user_id = 0, name = '' WHERE user_id = ?",
            *(f"DELETE FROM {name} WHERE user_id = ?" for name in _PERSONAL),
        )
        await self._database.write(
            *((sql, [user]) for sql in steps), _erasure(token, erased_at), needs_vacuum()
        )
        self._preferences.pop(user, None)
