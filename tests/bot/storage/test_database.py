import asyncio

import pytest

from bot.model import Clock, Kind, Person
from bot.storage import ConflictError, Database, Store
from bot.tables.door import Door
from bot.tables.hall import ChannelTakenError, Hall, Place, Plan
from tools.kill import kill_repeatedly


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "new" / "scout.db")
    yield database
    await database.close()


def note(key):
    return "INSERT INTO notes VALUES (?, 1)", [key]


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


async def test_a_cancelled_writer_leaves_no_half_transaction(database):
    writer = asyncio.create_task(database.write(note("a"), note("b")))
    await asyncio.sleep(0)
    writer.cancel()
    await database.write(note("c"))
    assert await keys(database) == ["a", "b", "c"]


async def test_one_live_table_per_channel_is_the_databases_rule(database):
    hall = Hall(Door(Store(database), lambda: 0, 0), 0)
    place, plan = Place(1, 1, "en"), Plan((), Clock.LIVE, rated=True)
    outcomes = await asyncio.gather(
        *(hall.open_lobby(place, Person(user, "host"), plan) for user in (1, 2, 3)),
        return_exceptions=True,
    )
    assert sum(isinstance(outcome, ChannelTakenError) for outcome in outcomes) == 2
    with pytest.raises(ConflictError):
        await Store(database).games.save(
            None, hall.draft(Kind.CHANNEL, place, Person(4, ""), ()), ()
        )


async def test_sigkill_loses_no_confirmed_move(tmp_path):
    assert await kill_repeatedly(tmp_path / "scout.db", times=6, seed=0) > 6
