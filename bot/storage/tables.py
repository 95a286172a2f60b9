"""Tables, their seats, their deals and their logs of moves."""

import asyncio
import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from bot.lru import Lru
from bot.model import MOST_SEATS, TIME_TO_ARRIVE, Clock, Status, Table
from bot.model.state import TableState
from bot.storage.backups import IS_BACKUP
from bot.storage.database import DAMAGE, Database, UnreadableError
from bot.storage.sql import Statement
from bot.storage.table_rows import MOVES, SEATS, TIMES, changes, read_state, read_table
from engine import Game

OPEN = "status IN ('lobby', 'playing')"

_LONG_LOG = 10_000  # characters of moves, which take some milliseconds to replay
_FINISHED_CACHE = 64  # games


class TableStore:
    """Saves, loads and finds tables."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._finished = Lru[int, Game](_FINISHED_CACHE)  # a replay loads its game at every tap

    async def save(
        self, before: TableState | None, state: TableState, also: Iterable[Statement]
    ) -> None:
        """Commit what differs from `before`, and whatever must stand or fall with it."""
        await self._database.write(*changes(before, state), *also)

    async def load(self, table_id: int) -> TableState | None:
        rows = await self._database.read(
            f"SELECT tables.*, record, seed, {SEATS}, {MOVES} "
            "FROM tables LEFT JOIN deals ON table_id = id WHERE id = ?",
            table_id,
        )
        if not rows:
            return None
        row, known = rows[0], self._finished.get(table_id)
        try:
            if known is None and len(row["moves"]) > _LONG_LOG:
                state = await asyncio.to_thread(read_state, row)
            else:
                state = read_state(row, known)
        except DAMAGE:
            # Without its cause, which can quote cards.
            raise UnreadableError(table_id) from None
        if state.table.status is Status.FINISHED:
            self._finished.put(table_id, state.game)
        return state

    async def without_cards(self, ids: list[int]) -> list[Table]:
        """Those tables in that order, without the cost of their moves, and none that is damaged."""
        rows = await self._database.read(
            f"SELECT tables.*, {SEATS} FROM json_each(?) AS wanted "
            "JOIN tables ON tables.id = wanted.value ORDER BY wanted.key",
            json.dumps(ids),
        )
        tables = []
        for row in rows:
            with suppress(*DAMAGE):
                tables.append(read_table(row))
        return tables

    async def abandon(self, table_id: int) -> None:
        """Close an unreadable table, so that it frees its channel. Its rows stay for repair."""
        await self._database.write(
            (f"UPDATE tables SET status = 'ended', due = NULL WHERE id = ? AND {OPEN}", [table_id]),
            ("UPDATE holders SET seated = 0 WHERE table_id = ?", [table_id]),
            ("UPDATE boards SET done = 1 WHERE table_id = ?", [table_id]),
        )

    async def last_id(self) -> int:
        sql = "SELECT seq FROM sqlite_sequence WHERE name = 'tables'"
        return await self._database.value(sql) or 0

    async def last_number(self) -> int:
        sql = "SELECT CAST(number AS INTEGER) FROM tables ORDER BY id DESC LIMIT 1"
        return await self._database.value(sql) or 0

    async def mark_if_restored(self) -> None:
        """In a backup that is being opened, the cards of every running game may be known."""
        if await self._database.value("SELECT 1 FROM notes WHERE key = ?", IS_BACKUP):
            await self._database.write(
                (
                    "UPDATE tables SET rated = 0, restored = 1 + abs(random() % 1000000), "
                    "version = version + 1 WHERE status = 'playing'",
                    (),
                ),
                ("DELETE FROM notes WHERE key = ?", [IS_BACKUP]),
            )

    async def record_use(self, user: int, table_id: int) -> None:
        """Does nothing unless `user` still holds a seat there."""
        sql = """REPLACE INTO last_used (user_id, table_id, place)
            SELECT ?1, ?2, 1 + coalesce((SELECT max(place) FROM last_used WHERE user_id = ?1), 0)
            FROM holders WHERE table_id = ?2 AND user_id = ?1 AND seated"""
        await self._database.write((sql, (user, table_id)))

    async def rated_lobbies(self, guild_id: int) -> list[int]:
        sql = f"SELECT id FROM tables WHERE guild_id = ? AND {OPEN} AND status = 'lobby' AND rated"
        return await self._database.column(sql, guild_id)

    async def with_room(self, guild_id: int, user: int) -> list[tuple[int, int]]:
        """Each shared table that has a seat for `user`, with its channel. Lobbies come first."""
        rows = await self._database.read(
            "SELECT id, channel_id FROM tables INDEXED BY open_tables "
            f"WHERE guild_id = ? AND {OPEN} AND kind = 'channel' AND NOT (aside OR event_id) "
            "AND CASE status "
            f"WHEN 'lobby' THEN (SELECT count(*) FROM seats WHERE table_id = id) < {MOST_SEATS} "
            "OR id IN (SELECT table_id FROM holders WHERE user_id = ? AND user_id != 0) "
            "ELSE EXISTS (SELECT 1 FROM seats WHERE table_id = id AND presence = 'left') END "
            "ORDER BY status, touched_at DESC",
            guild_id,
            user,
        )
        return [(row[0], row[1]) for row in rows]

    async def shared_in_server(
        self, guild_id: int, most_finished: int
    ) -> list[tuple[int, int, int]]:
        """Each with its channel and that one's parent: the open ones, and then the newest."""
        shared = (
            "SELECT id, channel_id, parent_id FROM tables WHERE guild_id = ? AND kind = 'channel'"
        )
        rows = await self._database.read(f"{shared} AND {OPEN} ORDER BY id DESC", guild_id)
        rows += await self._database.read(
            f"{shared} AND status = 'finished' ORDER BY changed_at DESC LIMIT ?",
            *(guild_id, most_finished),
        )
        return [(row[0], row[1], row[2]) for row in rows]

    async def in_channel(self, channel_id: int) -> int | None:
        """The table that occupies the channel."""
        found: int | None = await self._database.value(
            f"SELECT id FROM tables WHERE channel_id = ? AND kind = 'channel' AND {OPEN} "
            "AND NOT aside",
            channel_id,
        )
        return found

    async def open_in_server(self, guild_id: int) -> list[int]:
        sql = f"SELECT id FROM tables WHERE guild_id = ? AND {OPEN}"
        return await self._database.column(sql, guild_id)

    async def count_open(self, guild_id: int) -> int:
        sql = f"SELECT count(*) FROM tables INDEXED BY open_tables WHERE guild_id = ? AND {OPEN}"
        return int(await self._database.value(sql, guild_id))

    async def seated(self, user: int) -> list[int]:
        """The open tables where `user` holds a seat, the one that they last used first."""
        return await self._database.column(
            "SELECT id FROM holders JOIN tables ON id = holders.table_id "
            "LEFT JOIN last_used USING (user_id, table_id) WHERE user_id = ? AND seated "
            "ORDER BY last_used.place DESC, touched_at DESC, id DESC",
            user,
        )

    async def due_times(self) -> list[tuple[int, float]]:
        """A table whose `due` is damaged is due at once."""
        due = "CASE typeof(due) WHEN 'real' THEN due ELSE 0 END"
        rows = await self._database.read(f"SELECT id, {due} FROM tables WHERE {OPEN} ORDER BY 2")
        return [(table_id, due) for table_id, due in rows]

    async def times(self, ids: list[int]) -> dict[int, dict[str, Any]]:
        """By table, the fields that `postpone` changes."""
        wanted = "SELECT value FROM json_each(?)"
        sql = f"SELECT id, {', '.join(TIMES)} FROM tables WHERE id IN ({wanted})"
        rows = await self._database.read(sql, json.dumps(ids))
        return {row["id"]: {name: row[name] for name in TIMES} for row in rows}

    async def last_change(self) -> float:
        sql = f"SELECT max(CAST(changed_at AS REAL)) FROM tables WHERE {OPEN}"
        return await self._database.value(sql) or 0

    async def postpone(self, seconds: float, now: float) -> None:
        """Move every open table's times on, but to no more than they have when they are fresh.

        A daily deal still closes when it does for everybody.
        """
        turn = " ".join(f"WHEN '{clock}' THEN {clock.seconds}" for clock in Clock)
        longest_turn = f"max(CASE clock {turn} END, iif(event_id, {TIME_TO_ARRIVE}, 0))"
        deadline = f"min(deadline + ?1, ?2 + {longest_turn})"
        idle = "min(?1, max(?2 - touched_at, 0))"
        # A new version gets the countdown redrawn; a day's clock is not worth it for seconds.
        sql = f"""UPDATE tables SET
            deadline = {deadline},
            touched_at = touched_at + {idle}, expires_at = expires_at + {idle},
            held_until = held_until + {idle}, host_until = host_until + {idle},
            due = CASE WHEN due = deadline THEN {deadline}
                WHEN due IN (expires_at, held_until, host_until) THEN due + {idle} ELSE due END,
            version = version + (status = 'lobby' AND ?1 >= 60
                OR deadline IS NOT NULL AND (clock != 'daily' OR ?1 >= 60))
        WHERE {OPEN} AND kind != 'daily'"""
        await self._database.write((sql, [seconds, now]))

    async def drop_uploads(self, *, of: int = 0, before: float = 0) -> None:
        await self._database.write(
            (
                "DELETE FROM tables WHERE kind = 'upload' AND (host = ? OR created_at < ?)",
                [of, before],
            )
        )

    async def drop_unfinished(self, *, before: float) -> None:
        sql = "DELETE FROM tables WHERE status IN ('ended', 'expired') AND changed_at < ?"
        await self._database.write((sql, [before]))
