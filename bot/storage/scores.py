"""Statistics and ratings."""

from bot.model import LevelRecord, Rating, Stats
from bot.storage.database import Database
from bot.storage.sql import Statement, insert, upsert
from engine import Level

# The casts keep one damaged row from stopping every game that its person is in.
_RATING = (
    "user_id, name, CAST(mu AS REAL), max(CAST(sigma AS REAL), 0.1), CAST(points AS INTEGER), "
    "CAST(games AS INTEGER)"
)


def add_stats(guild_id: int, user: int, game: Stats) -> Statement:
    """Add the figures of one `game` to a person's sums."""
    return insert(
        "stats",
        {"user_id": user, "guild_id": guild_id, **game._asdict()},
        then="""ON CONFLICT DO UPDATE SET
            games = games + 1,
            wins = wins + excluded.wins,
            rounds = rounds + excluded.rounds,
            points = points + excluded.points,
            rounds_ended = rounds_ended + excluded.rounds_ended,
            best_round = max(best_round, excluded.best_round),
            streak = (streak + 1) * excluded.wins,
            best_streak = max(best_streak, (streak + 1) * excluded.wins)""",
    )


def add_level_record(guild_id: int, user: int, game: LevelRecord) -> Statement:
    return insert(
        "level_records",
        {"user_id": user, "guild_id": guild_id, **game._asdict()},
        then="ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + excluded.wins",
    )


def set_rating(guild_id: int, rating: Rating) -> Statement:
    row = rating._asdict()
    return upsert("ratings", {"user_id": row.pop("user"), "guild_id": guild_id}, row)


class ScoreStore:
    """Reads what was written with a game's last move."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def stats(self, user: int, guild_id: int) -> Stats | None:
        sql = f"SELECT {', '.join(Stats._fields)} FROM stats WHERE user_id = ? AND guild_id = ?"
        rows = await self._database.read(sql, user, guild_id)
        return Stats(*rows[0]) if rows else None

    async def level_records(self, user: int, guild_id: int) -> list[LevelRecord]:
        """The weakest level first."""
        sql = "SELECT level, games, wins FROM level_records WHERE user_id = ? AND guild_id = ?"
        found = {level: rest for level, *rest in await self._database.read(sql, user, guild_id)}
        return [LevelRecord(level, *found[level]) for level in Level if level in found]

    async def rating(self, user: int, guild_id: int) -> Rating | None:
        sql = f"SELECT {_RATING} FROM ratings WHERE user_id = ? AND guild_id = ?"
        rows = await self._database.read(sql, user, guild_id)
        return Rating(*rows[0]) if rows else None
