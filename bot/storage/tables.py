"""Tables, their seats, their deals and their logs of moves."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any

from bot.model import Table
from bot.model.state import TableState
from bot.storage.database import Database, Statement
from bot.storage.table_rows import MOVES, SEATS, TIMES, changes, read_state, read_table

OPEN = "status IN ('lobby', 'playing')"


class UnreadableTableError(Exception):
    """What is stored for a table is not a game."""


class TableStore:
    """Saves, loads and finds tables."""

    def __init__(self, database: Database) -> None:
        self._database = database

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
        try:
            return read_state(rows[0]) if rows else None
        except (ValueError, TypeError):
            # Without its cause, which can quote cards.
            raise UnreadableTableError(table_id) from None

    async def without_cards(self, ids: list[int]) -> list[Table]:
        """Those tables in that order, without the cost of replaying their games."""
        rows = await self._database.read(
            f"SELECT tables.*, {SEATS} FROM json_each(?) AS wanted "
            "JOIN tables ON tables.id = wanted.value ORDER BY wanted.key",
            json.dumps(ids),
        )
        return [read_table(row) for row in rows]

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

    async def in_channel(self, channel_id: int) -> int | None:
        """The table that occupies the channel."""
        found: int | None = await self._database.value(
            f"SELECT id FROM tables WHERE channel_id = ? AND kind = 'channel' AND {OPEN} "
            "AND NOT aside",
            channel_id,
        )
        return found

    async def open_in_server(self, guild_id: int) -> list[int]:
        return await self._ids(f"SELECT id FROM tables WHERE guild_id = ? AND {OPEN}", guild_id)

    async def count_open(self, guild_id: int) -> int:
        sql = f"SELECT count(*) FROM tables INDEXED BY open_tables WHERE guild_id = ? AND {OPEN}"
        return int(await self._database.value(sql, guild_id))

    async def seated(self, user: int) -> list[int]:
        """The open tables where `user` holds a seat, the one last touched first."""
        return await self._ids(
            "SELECT id FROM holders JOIN tables ON id = table_id WHERE user_id = ? AND seated "
            "ORDER BY touched_at DESC, id DESC",
            user,
        )

    async def open_once_held(self, user: int) -> list[int]:
        return await self._ids(
            "SELECT id FROM holders JOIN tables ON id = table_id "
            f"WHERE user_id = ? AND user_id != 0 AND {OPEN}",
            user,
        )

    async def due_times(self) -> list[tuple[int, float]]:
        rows = await self._database.read(f"SELECT id, due FROM tables WHERE {OPEN} ORDER BY due")
        return [(table_id, due) for table_id, due in rows]

    async def times(self, ids: list[int]) -> dict[int, dict[str, Any]]:
        """By table, the fields that `postpone` changes."""
        wanted = "SELECT value FROM json_each(?)"
        sql = f"SELECT id, {', '.join(TIMES)} FROM tables WHERE id IN ({wanted})"
        rows = await self._database.read(sql, json.dumps(ids))
        return {row["id"]: {name: row[name] for name in TIMES} for row in rows}

    async def last_change(self) -> float:
        return await self._database.value(f"SELECT max(changed_at) FROM tables WHERE {OPEN}") or 0

    async def postpone(self, seconds: float) -> None:
        """Move every open table's times on. The daily deal still closes at midnight."""
        # A new version gets the countdown redrawn; a day's clock is not worth it for seconds.
        sql = f"""UPDATE tables SET
            deadline = deadline + ?1, due = due + ?1,
            touched_at = touched_at + ?1, expires_at = expires_at + ?1,
            version = version + (deadline IS NOT NULL AND (clock != 'daily' OR ?1 >= 60))
        WHERE {OPEN} AND kind != 'daily'"""
        await self._database.write((sql, [seconds]))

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

    async def _ids(self, sql: str, *values: object) -> list[int]:
        return [row[0] for row in await self._database.read(sql, *values)]
