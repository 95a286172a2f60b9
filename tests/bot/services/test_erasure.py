"""What is left in the files."""

import asyncio
import re
import sqlite3
from contextlib import closing
from functools import partial
from random import Random

from bot.model import ERASED, Person, Seat, Status
from bot.model.state import TableState
from bot.storage import Store
from bot.tables import seating
from tests.bot.cli.conftest import eventually
from tests.bot.prepared import lobby_of, played, started

FIRST_USER = 0x1122334455660000


def in_files(services, needle):
    return any(needle in file.read_bytes() for file in services.database.path.parent.iterdir())


async def add_finished(services, game, number, users):
    seats = tuple(Seat((Person(user, f"name-{user}"),), starter=user) for user in users)
    movers = tuple(users[seat] for seat, _ in game.moves[:4])
    table = lobby_of(
        1, id=number, host=users[0], seats=seats, status=Status.FINISHED, movers=movers
    )
    await Store(services.database).tables.save(None, TableState(table, game), ())


async def test_a_reader_such_as_a_backup_delays_only_the_last_bytes(services, monkeypatch):
    monkeypatch.setattr("bot.services.retention.SCRUB_RETRY", 0.01)
    await add_finished(services, played(started(2)).game, 1, [FIRST_USER, 2])
    name = f"name-{FIRST_USER}".encode()
    with closing(sqlite3.connect(services.database.path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM holders").fetchall()
        await services.privacy.erase(FIRST_USER)
        await services.preferences.set_hidden(2, True)
        assert in_files(services, name)
        assert await services.database.value("PRAGMA busy_timeout") <= 100  # so nobody stalled
    await eventually(lambda: not in_files(services, name))


async def test_no_erased_id_is_left_in_free_space_after_a_sweep(services):
    random, game = Random(0), played(started(3)).game
    users = range(FIRST_USER, FIRST_USER + 600)
    numbers = random.sample(
        range(1, 1501), 1500
    )  # out of order, as games that run side by side are
    await asyncio.gather(
        *(add_finished(services, game, n, random.sample(users, 3)) for n in numbers)
    )
    await asyncio.gather(*map(services.privacy.erase, users[:300]))

    def remaining():
        data = b"".join(file.read_bytes() for file in services.database.path.parent.iterdir())
        ids = {
            int.from_bytes(found)
            for found in re.findall(rb"\x11\x22\x33\x44\x55\x66..", data, re.S)
        }
        return ids | set(map(int, re.findall(rb"name-(\d{19})", data)))

    assert remaining() & set(users[:300]), "this test no longer leaves any fragments to find"
    await services.retention.sweep()
    assert not remaining() & set(users[:300])
    assert len(remaining() & set(users[300:])) > 290


async def test_a_long_history_is_erased_whole_in_several_commits(services, monkeypatch):
    monkeypatch.setattr("bot.storage.people._BATCH", 2)
    game = played(started(2)).game
    for number in range(1, 6):
        await add_finished(services, game, number, [FIRST_USER, 2])
    await services.privacy.erase(FIRST_USER)
    assert await Store(services.database).people.everybody() == [2]
    movers = await services.database.read("SELECT DISTINCT mover FROM moves")
    assert {row[0] for row in movers} == {ERASED, 2}


async def test_an_erasure_that_is_cut_short_leaves_nothing_for_the_next_to_miss(services):
    state = await services.registry.add(played(started(3), 9))
    await services.registry.change_table(state.id, partial(seating.anonymise, user=2))
    movers = await services.database.read("SELECT DISTINCT mover FROM moves")
    assert {row[0] for row in movers} == {1, ERASED, 3}
