import asyncio
import re
import sqlite3
import time
from contextlib import closing

import pytest

from bot.model import Clock, Kind, LobbyOptions, Person, Place
from bot.model.state import TableState
from bot.services import Services
from bot.services.opener import ChannelTakenError
from bot.services.thinking import ThinkingPool
from bot.storage import ConflictError, Database, StorageError, Store
from bot.storage.batching import MOST_ROWS, combined
from bot.storage.database import MIGRATIONS
from bot.storage.sql import insert, update
from tools.kill import kill_repeatedly


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "new" / "scout.db")
    yield database
    await database.close()


def note(key):
    return "INSERT INTO notes (key, value) VALUES (?, 1)", [key]


async def keys(database):
    return sorted(row["key"] for row in await database.read("SELECT key FROM notes"))


async def test_a_faulty_write_leaves_nothing_and_spares_its_neighbours(database):
    outcomes = await asyncio.gather(
        database.write(note("a"), note("b")),
        database.write(note("c"), note("a")),
        database.write(note("d"), note("e")),
        return_exceptions=True,
    )
    assert [isinstance(outcome, ConflictError) for outcome in outcomes] == [False, True, False]
    assert await keys(database) == ["a", "b", "d", "e"]
    assert await database.value("PRAGMA journal_mode") == "wal"


async def test_writes_that_share_a_statement_each_keep_their_own_values(database):
    await database.write(("CREATE TABLE pairs (id INTEGER PRIMARY KEY, name, at)", ()))
    ids = range(2 * MOST_ROWS + 3)
    writes = [
        [
            insert("pairs", {"id": id, "name": "?", "at": 0}),
            update("pairs", id, {"name": f"(?) '{id}", "at": id / 7}),
        ]
        for id in ids
    ]
    assert len(list(combined(writes))) == 6
    outcomes = await asyncio.gather(
        *(database.write(*write) for write in [*writes, writes[60]]), return_exceptions=True
    )
    assert [type(outcome) for outcome in outcomes if outcome] == [ConflictError]
    rows = await database.read("SELECT * FROM pairs")
    assert list(map(tuple, rows)) == [(id, f"(?) '{id}", id / 7) for id in ids]


async def test_a_commit_needs_nothing_of_the_event_loop_once_it_has_begun(database):
    writing = asyncio.create_task(
        database.write(note("a"), ("UPDATE notes SET value = 2", ()), note("b"))
    )
    for _ in range(3):
        await asyncio.sleep(0)
    with closing(sqlite3.connect(database.path)) as other:
        for _ in range(1000):
            if rows := other.execute("SELECT key, value FROM notes ORDER BY key").fetchall():
                break
            time.sleep(0.01)  # noqa: ASYNC251, because the loop is meant to stand still
    assert rows == [("a", 2), ("b", 1)]
    await writing


async def test_a_write_that_fails_only_as_it_commits_leaves_nothing(database):
    table = "CREATE TABLE late (id PRIMARY KEY, up REFERENCES late DEFERRABLE INITIALLY DEFERRED)"
    await database.write((table, ()))
    with pytest.raises(ConflictError):
        await database.write(note("a"), insert("late", {"id": 1, "up": 2}))
    await database.write(note("b"))
    assert await keys(database) == ["b"]


async def test_a_cancelled_writer_leaves_no_half_transaction(database):
    writer = asyncio.create_task(database.write(note("a"), note("b")))
    await asyncio.sleep(0)
    writer.cancel()
    await database.write(note("c"))
    assert await keys(database) == ["a", "b", "c"]


async def test_one_live_table_per_channel_is_the_databases_rule(database):
    opener = Services(database, lambda: 0, 0, ThinkingPool()).opener
    place, options = Place(1, 1, "en"), LobbyOptions((), Clock.LIVE, rated=True)
    outcomes = await asyncio.gather(
        *(opener.open_lobby(place, Person(user, "host"), options, ()) for user in (1, 2, 3)),
        return_exceptions=True,
    )
    assert sum(isinstance(outcome, ChannelTakenError) for outcome in outcomes) == 2
    second = TableState(opener.draft(Kind.CHANNEL, place, Person(4, ""), ()))
    with pytest.raises(ConflictError):
        await Store(database).tables.save(None, second, ())


async def test_writes_behind_another_processs_lock_all_fail_within_one_wait(database, monkeypatch):
    monkeypatch.setattr("bot.storage.database.BUSY_TRIES", 3)
    transact, tries = database._transact, []
    monkeypatch.setattr(database, "_transact", lambda batch: tries.append(1) or transact(batch))
    with closing(sqlite3.connect(database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        writes = (database.write(note(key)) for key in "abcdef")
        assert all(
            isinstance(each, StorageError)
            for each in await asyncio.gather(*writes, return_exceptions=True)
        )
        assert len(tries) == 3
        with pytest.raises(StorageError, match="locked"):  # one that had queued behind them
            await database.write(note("g"))
        assert len(tries) == 4
    await database.write(note("h"))
    assert await keys(database) == ["h"]


async def test_a_write_outlasts_a_brief_lock(database):
    with closing(sqlite3.connect(database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.25, other.rollback)
        await database.write(note("a"))
    assert await keys(database) == ["a"]


async def test_a_commit_waits_for_the_disk(database):
    full = 2
    assert await database._writer.execute_fetchall("PRAGMA synchronous") == [(full,)]


async def test_the_last_id_is_that_of_the_tables_whatever_else_counts(database):
    await database.write(("CREATE TABLE others (id INTEGER PRIMARY KEY AUTOINCREMENT)", ()))
    await database.write(("INSERT INTO others (id) VALUES (77)", ()))
    assert await Store(database).tables.last_id() == 0


def test_every_write_names_its_columns():
    for path in MIGRATIONS[0].parents[1].glob("*.py"):
        assert not re.findall(r"INTO \w+ (?:VALUES|SELECT)", path.read_text()), path


async def test_sigkill_loses_no_confirmed_move(tmp_path):
    assert (await kill_repeatedly(tmp_path / "scout.db", times=6, seed=0)).total() > 6
