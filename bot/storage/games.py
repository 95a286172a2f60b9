"""Tables, their seats, their deals and their logs of moves."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from sqlite3 import Row
from typing import Any

from bot.model import Clock, Kind, Person, Presence, PublicTable, Seat, Status, Table
from bot.storage.database import Database, Statement
from engine import Game

OPEN = "status IN ('lobby', 'playing')"

_FIXED = ("id", "kind", "guild_id", "channel_id", "locale", "created_at")
_STATE = ("host", "status", "clock", "rated", "aside")
_TIMES = ("version", "changed_at", "touched_at", "deadline", "expires_at", "due")
_COLUMNS = _FIXED + _STATE + _TIMES

_SEATS = """(
    SELECT json_group_array(json_array(
        seat, starter, level, presence, missed, forfeited, wants_end, total,
        json((SELECT json_group_array(json_array(place, user_id, name)) FROM holders
              WHERE table_id = seats.table_id AND seat = seats.seat))))
    FROM seats WHERE table_id = tables.id) AS seats"""
_MOVES = """(
    SELECT json_group_array(json_array(number, seat, move, mover))
    FROM moves WHERE table_id = id) AS moves"""


class UnreadableGameError(Exception):
    """What is stored for a table is not a game."""


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, before: Table | None, table: Table, also: Iterable[Statement]) -> None:
        """Commit what differs from `before`, and whatever must stand or fall with it."""
        await self._database.write(*changes(before, table), *also)

    async def load(self, table_id: int) -> Table | None:
        rows = await self._database.read(
            f"SELECT tables.*, record, seed, {_SEATS}, {_MOVES} "
            "FROM tables LEFT JOIN deals ON table_id = id WHERE id = ?",
            table_id,
        )
        try:
            return _table(rows[0]) if rows else None
        except (ValueError, TypeError):
            # Without its cause, which can quote cards.
            raise UnreadableGameError(table_id) from None

    async def headings(self, ids: list[int]) -> list[PublicTable]:
        """Those tables in that order, without the cost of replaying their games."""
        rows = await self._database.read(
            f"SELECT tables.*, {_SEATS} FROM json_each(?) AS wanted "
            "JOIN tables ON tables.id = wanted.value ORDER BY wanted.key",
            json.dumps(ids),
        )
        return [PublicTable(**_facts(row)) for row in rows]

    async def abandon(self, table_id: int) -> None:
        """Close an unreadable table, so that it frees its channel. Its rows stay for repair."""
        await self._database.write(
            (f"UPDATE tables SET status = 'ended', due = NULL WHERE id = ? AND {OPEN}", [table_id]),
            ("UPDATE holders SET seated = 0 WHERE table_id = ?", [table_id]),
            ("UPDATE boards SET done = 1 WHERE table_id = ?", [table_id]),
        )

    async def last_id(self) -> int:
        return await self._database.value("SELECT seq FROM sqlite_sequence") or 0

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

    async def dues(self) -> list[tuple[int, float]]:
        rows = await self._database.read(f"SELECT id, due FROM tables WHERE {OPEN} ORDER BY due")
        return [(table_id, due) for table_id, due in rows]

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


def changes(before: Table | None, table: Table) -> Iterator[Statement]:
    if before is None:
        marks = ", ".join("?" * len(_COLUMNS))
        yield f"INSERT INTO tables ({', '.join(_COLUMNS)}) VALUES ({marks})", _of(table, _COLUMNS)
        if not table.private:
            yield "INSERT INTO boards (table_id) VALUES (?)", [table.id]
        if table.guild_id:
            yield "INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", [table.guild_id]
    else:
        # Naming a column makes SQLite visit its indexes, so an ordinary move names only the times.
        columns = _TIMES if _of(before, _STATE) == _of(table, _STATE) else _STATE + _TIMES
        sql = f"UPDATE tables SET {' = ?, '.join(columns)} = ? WHERE id = ?"
        yield sql, [*_of(table, columns), table.id]
    if before is None or (before.seats, before.open) != (table.seats, table.open):
        yield from _seating(table)
    if table.dealt:
        yield from _moves(before, table)


def _of(table: Table, columns: tuple[str, ...]) -> list[object]:
    return [getattr(table, column) for column in columns]


def _seating(table: Table) -> Iterator[Statement]:
    yield "DELETE FROM seats WHERE table_id = ?", [table.id]
    for number, seat in enumerate(table.seats):
        state = (seat.presence, seat.missed, seat.forfeited, seat.wants_end, seat.total)
        yield (
            "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (table.id, number, seat.starter, seat.level, *state),
        )
    for number, seat in enumerate(table.seats):
        for place, holder in enumerate(seat.holders, 1):
            seated = table.open and seat.taken and place == len(seat.holders)
            yield (
                "INSERT INTO holders VALUES (?, ?, ?, ?, ?, ?)",
                (table.id, number, place, *holder, seated),
            )


def _moves(before: Table | None, table: Table) -> Iterator[Statement]:
    saved = len(before.movers) if before else 0
    if before is None or before.dealt is None:
        record = json.dumps(table.game.to_record() | {"moves": []}, separators=(",", ":"))
        yield "INSERT INTO deals VALUES (?, ?, ?)", (table.id, record, table.seed)
    for number in range(saved, len(table.movers)):
        seat, move = table.game.moves[number]
        yield (
            "INSERT INTO moves VALUES (?, ?, ?, ?, ?)",
            (table.id, number, seat, str(move), table.movers[number]),
        )


def _table(row: Row) -> Table:
    if row["record"] is None:
        return Table(**_facts(row))
    log = sorted(json.loads(row["moves"]))
    record = json.loads(row["record"]) | {"moves": [[seat, move] for _, seat, move, _ in log]}
    movers = tuple(mover for *_, mover in log)
    return Table(**_facts(row), dealt=Game.from_record(record), movers=movers, seed=row["seed"])


def _facts(row: Row) -> dict[str, Any]:
    return {column: row[column] for column in _COLUMNS} | {
        "kind": Kind(row["kind"]),
        "status": Status(row["status"]),
        "clock": Clock(row["clock"]),
        "rated": bool(row["rated"]),
        "aside": bool(row["aside"]),
        "seats": tuple(_seat(columns) for columns in sorted(json.loads(row["seats"]))),
    }


def _seat(columns: list[Any]) -> Seat:
    _, starter, level, presence, missed, forfeited, wants_end, total, holders = columns
    people = tuple(Person(user, name) for _, user, name in sorted(holders))
    return Seat(
        people, starter, level, Presence(presence), missed, bool(forfeited), bool(wants_end), total
    )
