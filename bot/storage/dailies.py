"""Tries at the daily deal, their scores, and each server's leaderboard of them."""

from bot.model import Person, Table
from bot.storage.database import Database
from bot.storage.servers import add_server
from bot.storage.sql import Statement, insert


def use_try(token: str, table: Table) -> Statement:
    """Conflicts if the try has been used."""
    return insert("daily_tries", {"token": token, "day": table.day, "table_id": table.id})


def add_score(user: int, day: int, points: int) -> Statement:
    return (
        "INSERT INTO daily_scores (user_id, day, points, streak) VALUES (?1, ?2, ?3, 1 + coalesce("
        "(SELECT streak FROM daily_scores WHERE user_id = ?1 AND day = ?2 - 1), 0))",
        (user, day, points),
    )


class DailyStore:
    """Reads tries and streaks, and enters people on a server's leaderboard."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def tried(self, token: str) -> int | None:
        """The table of the try: None if it is unused, and 0 if the table has been erased."""
        sql = "SELECT coalesce(table_id, 0) FROM daily_tries WHERE token = ?"
        found: int | None = await self._database.value(sql, token)
        return found

    async def streak(self, user: int, first_day: int, last_day: int) -> int:
        """Days in a row, as of their latest score in that stretch of days."""
        sql = "SELECT streak FROM daily_scores WHERE user_id = ? AND day BETWEEN ? AND ? "
        return await self._database.value(sql + "ORDER BY day DESC", user, first_day, last_day) or 0

    async def enter(self, guild_id: int, day: int, person: Person) -> None:
        entry = {"guild_id": guild_id, "day": day, "user_id": person.id, "name": person.name}
        await self._database.write(
            add_server(guild_id),
            insert("daily_boards", entry, verb="INSERT OR IGNORE"),
        )

    async def drop_tries_before(self, day: int) -> None:
        await self._database.write(("DELETE FROM daily_tries WHERE day < ?", [day]))
