"""Events, their entrants and their tables."""

import json
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from bot.model import (
    Clock,
    Entrant,
    Entry,
    Event,
    EventTable,
    PastEvent,
    Person,
    SeatResult,
    Stage,
)
from bot.storage.database import DAMAGE, Database, UnreadableError
from bot.storage.servers import add_server
from bot.storage.sql import Statement, insert, update, upsert

_OPEN = "stage NOT IN ('finished', 'closed')"
_FIXED = ("id", "guild_id", "channel_id", "locale", "rounds", "clock", "created_at")
_CHANGING = ("games", "stage", "game", "version", "changed_at", "due")
# As parts of the event's own row, so that all of it is from one commit.
_PARTS = """(
    SELECT json_group_array(json_array(number, user_id, name, entry, joined_in))
    FROM entrants WHERE event_id = id) AS entrants, (
    SELECT json_group_array(
        json_array(number, game, json(entrants), table_id, channel_id, threads, json(results)))
    FROM event_tables WHERE event_id = id) AS tables"""


def changes(before: Event | None, event: Event, winners: Collection[int]) -> Iterator[Statement]:
    """Conflicts if a new event's channel has an open one."""
    row = {name: getattr(event, name) for name in _CHANGING}
    if before is None:
        yield insert("events", {name: getattr(event, name) for name in _FIXED} | row)
        yield add_server(event.guild_id)
        return
    yield update("events", event.id, row)
    for number, entrant in enumerate(event.entrants):
        if before.entrants[number : number + 1] != (entrant,) or number in winners:
            row = entrant._asdict() | {"won": number in winners}
            row["user_id"], row["name"] = row.pop("person")
            yield upsert("entrants", {"event_id": event.id, "number": number}, row)
    for number, table in enumerate(event.tables):
        if before.tables[number : number + 1] != (table,):
            lists = {"entrants": json.dumps(table.entrants), "results": json.dumps(table.results)}
            key = {"event_id": event.id, "number": number}
            yield upsert("event_tables", key, table._asdict() | lists)
    if len(event.tables) < len(before.tables):
        sql = "DELETE FROM event_tables WHERE event_id = ? AND number >= ?"
        yield sql, [event.id, len(event.tables)]


class EventStore:
    """Saves, loads and finds events."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, *statements: Statement) -> None:
        await self._database.write(*statements)

    async def load(self, event_id: int) -> Event | None:
        rows = await self._database.read(f"SELECT *, {_PARTS} FROM events WHERE id = ?", event_id)
        if not rows:
            return None
        row = {name: rows[0][name] for name in (*_FIXED, *_CHANGING)}
        try:
            row |= {"clock": Clock(row["clock"]), "stage": Stage(row["stage"])}
            entrants = tuple(map(_entrant, sorted(json.loads(rows[0]["entrants"]))))
            tables = tuple(map(_table, sorted(json.loads(rows[0]["tables"]))))
        except DAMAGE:
            raise UnreadableError(event_id) from None
        return Event(**row, entrants=entrants, tables=tables)

    async def abandon(self, event_id: int) -> None:
        """Close an unreadable event, so that it frees its channel."""
        sql = "UPDATE events SET stage = 'closed', done = 1 WHERE id = ?"
        await self._database.write((sql, [event_id]))

    async def last_id(self) -> int:
        return await self._database.value("SELECT max(id) FROM events") or 0

    async def in_channel(self, channel_id: int) -> int | None:
        sql = f"SELECT id FROM events WHERE channel_id = ? AND {_OPEN}"
        found: int | None = await self._database.value(sql, channel_id)
        return found

    async def open_in_server(self, guild_id: int) -> list[int]:
        return await self._ids(f"guild_id = ? AND {_OPEN}", guild_id)

    async def open_for(self, user: int, guild_id: int | None = None) -> list[int]:
        """Those that `user` has joined, on that server or on any."""
        joined = "id IN (SELECT event_id FROM entrants WHERE user_id = ?)"
        where = f"{joined} AND {_OPEN} AND guild_id = coalesce(?, guild_id)"
        return await self._ids(where, user, guild_id)

    async def unfinished(self) -> list[int]:
        """Those that are open, or whose ending is not yet all posted."""
        return await self._ids("NOT done")

    async def finished(self, guild_id: int) -> list[tuple[int, int]]:
        """Each with its channel, newest first."""
        rows = await self._database.read(
            "SELECT id, channel_id FROM events WHERE guild_id = ? AND stage = 'finished' "
            "ORDER BY changed_at DESC",
            guild_id,
        )
        return [(row[0], row[1]) for row in rows]

    async def with_winners(self, ids: Sequence[int]) -> list[PastEvent]:
        rows = await self._database.read(
            "SELECT events.id, channel_id, changed_at, (SELECT json_group_array(json_array("
            "user_id, name)) FROM entrants WHERE event_id = events.id AND won) "
            "FROM json_each(?) AS wanted JOIN events ON events.id = wanted.value "
            "ORDER BY wanted.key",
            json.dumps(ids),
        )
        return [
            PastEvent(event_id, channel_id, ended_at, tuple(map(Person._make, json.loads(winners))))
            for event_id, channel_id, ended_at, winners in rows
        ]

    async def drop_closed(self, *, before: float) -> None:
        sql = "DELETE FROM events WHERE stage = 'closed' AND changed_at < ?"
        await self._database.write((sql, [before]))

    async def _ids(self, where: str, *values: object) -> list[int]:
        return await self._database.column(f"SELECT id FROM events WHERE {where}", *values)


def _entrant(columns: list[Any]) -> Entrant:
    _, user, name, entry, joined_in = columns
    return Entrant(Person(user, name), Entry(entry), int(joined_in))


def _table(columns: list[Any]) -> EventTable:
    _, game, entrants, table_id, channel_id, threads, results = columns
    results = tuple(map(SeatResult._make, results))
    return EventTable(game, tuple(entrants), table_id, channel_id, threads, results)
