"""The leaderboards: of the ratings, of past seasons and of the daily deal."""

import json
from typing import NamedTuple

from bot.model import Board, BoardLine, Page, Person, Season
from bot.storage.database import Database

_LISTED = """NOT EXISTS (SELECT 1 FROM people WHERE user_id = listed.user_id AND hidden)
    AND user_id NOT IN (SELECT user_id FROM unlisted WHERE guild_id = ?1)"""


class Source(NamedTuple):
    """The rows of one server's leaderboard."""

    sql: str  # selects user_id, name, points, games, and a place if that is fixed
    guild_id: int  # its ?1
    season_or_day: int  # its ?2


def ratings(guild_id: int, past_season: int = 0) -> Source:
    past = "place FROM past_ratings WHERE season = ?2 AND place"
    rows = past if past_season else "NULL AS place FROM ratings WHERE NOT ?2"
    sql = f"SELECT user_id, name, points, games, {rows} AND guild_id = ?1"
    return Source(sql, guild_id, past_season)


def daily(guild_id: int, day: int) -> Source:
    return Source(
        "SELECT user_id, name, points, streak AS games, NULL AS place FROM daily_boards "
        "JOIN daily_scores USING (user_id, day) WHERE guild_id = ?1 AND day = ?2",
        guild_id,
        day,
    )


class BoardStore:
    """Reads any of them a page at a time, and keeps the seasons and who is left off."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, source: Source, page: int, size: int, reader: int = 0) -> Board:
        """In one query, so that a game which ends meanwhile cannot make the places disagree."""
        line = "user_id, CAST(name AS TEXT), CAST(points AS INTEGER), CAST(games AS INTEGER)"
        ((lines, above, own, count),) = await self._database.read(
            f"""WITH board AS NOT MATERIALIZED (
                SELECT * FROM ({source.sql}) AS listed WHERE {_LISTED}),
            page AS (SELECT * FROM board ORDER BY points DESC, user_id LIMIT ?3 OFFSET ?4)
            SELECT (SELECT json_group_array(json_array(place, {line})) FROM page),
                (SELECT count(*) FROM board WHERE points > (SELECT max(points) FROM page)),
                (SELECT json_array(
                    coalesce(place, 1 + (SELECT count(*) FROM board WHERE points > own.points)),
                    {line})
                    FROM board AS own WHERE user_id = ?5),
                (SELECT count(*) FROM board)""",
            *(source.guild_id, source.season_or_day, size, page * size, reader),
        )
        found: list[BoardLine] = []
        for row, (place, *columns) in enumerate(json.loads(lines), page * size + 1):
            next_line = BoardLine(place or (row if found else above + 1), *columns)
            tied = found and found[-1].points == next_line.points
            found.append(next_line._replace(place=found[-1].place) if tied else next_line)
        more = count > (page + 1) * size
        return Board(Page(found, page, size, more), own and BoardLine(*json.loads(own)), count)

    async def past_seasons(self, guild_id: int) -> list[Season]:
        """Newest first."""
        rows = await self._database.read(
            "SELECT season, began_at, ended_at FROM seasons WHERE guild_id = ? "
            "ORDER BY season DESC",
            guild_id,
        )
        return [Season(*row) for row in rows]

    async def archive(self, guild_id: int, season: Season, now: float) -> None:
        """A first season began with the server's first rated game that is still stored."""
        first_game = "(SELECT min(created_at) FROM tables WHERE guild_id = ?1 AND rated)"
        await self._database.write(
            (
                "INSERT INTO seasons (guild_id, season, began_at, ended_at) "
                f"VALUES (?1, ?2, coalesce(?3, {first_game}, ?4), ?4)",
                (guild_id, season.number, season.began_at, now),
            ),
            (
                "INSERT INTO past_ratings (user_id, guild_id, season, name, points, games, place) "
                "SELECT user_id, ?1, ?2, name, points, games, "
                "iif(shown, rank() OVER (PARTITION BY shown ORDER BY points DESC), NULL) "
                f"FROM (SELECT *, {_LISTED} AS shown FROM ratings AS listed WHERE guild_id = ?1)",
                (guild_id, season.number),
            ),
            ("DELETE FROM ratings WHERE guild_id = ?", [guild_id]),
        )

    async def has_ratings(self, guild_id: int) -> bool:
        sql = "SELECT 1 FROM ratings WHERE guild_id = ? LIMIT 1"
        return bool(await self._database.value(sql, guild_id))

    async def unlisted(self, guild_id: int, skip: int, count: int) -> list[Person]:
        sql = "SELECT user_id, name FROM unlisted WHERE guild_id = ? ORDER BY name LIMIT ? OFFSET ?"
        return [Person(*row) for row in await self._database.read(sql, guild_id, count, skip)]

    async def is_unlisted(self, guild_id: int, user: int) -> bool:
        sql = "SELECT 1 FROM unlisted WHERE user_id = ? AND guild_id = ?"
        return bool(await self._database.value(sql, user, guild_id))

    async def set_listed(self, guild_id: int, user: int, *, listed: bool) -> None:
        """Only someone on a board can be taken off, so an old menu stores nobody erased."""
        person = "WHERE user_id = ?1 AND guild_id = ?2"
        put_back = f"DELETE FROM unlisted {person}"
        take_off = "INSERT OR IGNORE INTO unlisted (user_id, guild_id, name) " + " UNION ".join(
            f"SELECT user_id, guild_id, name FROM {board} {person}"
            for board in ("ratings", "past_ratings", "daily_boards")
        )
        await self._database.write((put_back if listed else take_off, (user, guild_id)))
