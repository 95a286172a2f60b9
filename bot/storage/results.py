"""What finished games leave behind: history, statistics and ratings."""

from __future__ import annotations

from bot.model import PublicTable, Rating, Stats
from bot.storage.database import Database, Statement

_RATING = "user_id, name, mu, sigma, points, games"


def add_history(table: PublicTable, user: int) -> Statement:
    sql = "INSERT INTO history VALUES (?, ?, ?, ?)"
    return sql, (user, table.guild_id, table.changed_at, table.id)


def add_stats(guild_id: int, user: int, game: Stats) -> Statement:
    """Add the figures of one `game` to a person's sums."""
    return (
        """INSERT INTO stats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
            games = games + 1,
            wins = wins + excluded.wins,
            rounds = rounds + excluded.rounds,
            points = points + excluded.points,
            rounds_ended = rounds_ended + excluded.rounds_ended,
            best_round = max(best_round, excluded.best_round),
            streak = (streak + 1) * excluded.wins,
            best_streak = max(best_streak, (streak + 1) * excluded.wins)""",
        (user, guild_id, *game),
    )


def set_rating(guild_id: int, rating: Rating) -> Statement:
    sql = f"REPLACE INTO ratings (guild_id, {_RATING}) VALUES (?, ?, ?, ?, ?, ?, ?)"
    return sql, (guild_id, *rating)


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def played_by(self, user: int, guild_id: int, skip: int, count: int) -> list[int]:
        """A person's finished games in one server, newest first."""
        rows = await self._database.read(
            "SELECT table_id FROM history WHERE user_id = ? AND guild_id = ? "
            "ORDER BY finished_at DESC, table_id DESC LIMIT ? OFFSET ?",
            *(user, guild_id, count, skip),
        )
        return [row[0] for row in rows]

    async def played_in(self, channel_id: int, skip: int, count: int) -> list[int]:
        """A channel's finished public games, newest first."""
        rows = await self._database.read(
            "SELECT id FROM tables WHERE channel_id = ? AND kind = 'channel' "
            "AND status = 'finished' ORDER BY changed_at DESC, id DESC LIMIT ? OFFSET ?",
            *(channel_id, count, skip),
        )
        return [row[0] for row in rows]

    async def last_in(self, guild_id: int, channel_id: int, user: int) -> int | None:
        """The channel's last finished game that is public or is `user`'s own."""
        found: int | None = await self._database.value(
            """SELECT id FROM tables WHERE id IN (?, (
                SELECT id FROM history CROSS JOIN tables ON id = table_id
                WHERE user_id = ? AND history.guild_id = ? AND channel_id = ?
                ORDER BY finished_at DESC, table_id DESC LIMIT 1))
            ORDER BY changed_at DESC, id DESC""",
            *(await self.played_in(channel_id, 0, 1) or [0]),
            *(user, guild_id, channel_id),
        )
        return found

    async def stats(self, user: int, guild_id: int) -> Stats | None:
        sql = f"SELECT {', '.join(Stats._fields)} FROM stats WHERE user_id = ? AND guild_id = ?"
        rows = await self._database.read(sql, user, guild_id)
        return Stats(*rows[0]) if rows else None

    async def rating(self, user: int, guild_id: int) -> Rating | None:
        sql = f"SELECT {_RATING} FROM ratings WHERE user_id = ? AND guild_id = ?"
        rows = await self._database.read(sql, user, guild_id)
        return Rating(*rows[0]) if rows else None

    async def leaderboard(self, guild_id: int, skip: int, count: int) -> list[Rating]:
        rows = await self._database.read(
            f"SELECT {_RATING} FROM ratings LEFT JOIN people USING (user_id) "
            "WHERE guild_id = ? AND hidden IS NOT 1 ORDER BY points DESC LIMIT ? OFFSET ?",
            *(guild_id, count, skip),
        )
        return [Rating(*row) for row in rows]

    async def new_season(self, guild_id: int) -> None:
        await self._database.write(("DELETE FROM ratings WHERE guild_id = ?", [guild_id]))
