"""What earlier releases wrote still opens, whole. Never rewrite the files in `released`."""

import json
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from math import inf
from pathlib import Path

import pytest

from bot.events.standings import standings
from bot.model import ERASED, Alerts, Clock, EndCause, Person, Presence, Stage, Stats, Status
from bot.services import Services
from bot.services.registry import TableRegistry
from bot.services.thinking import ThinkingPool
from bot.storage import Database, Store, boards
from bot.storage.database import MIGRATIONS
from bot.tables import turns
from engine import KEEP, Game, Level, record

RELEASED = Path(__file__).with_name("released")


def record_1():
    return json.loads((RELEASED / "record-1.json").read_bytes())


def test_every_format_has_its_file():
    assert (RELEASED / f"scout-{len(MIGRATIONS)}.db").exists()
    assert (RELEASED / f"record-{record.FORMAT}.json").exists()


def test_a_record_of_format_1():
    game = Game.from_record(record_1())
    assert (game.over, game.turn, game.totals) == (True, 63, (-14, 32, -1))


async def test_a_database_of_format_1(tmp_path):
    database = await Database.open(Path(shutil.copy(RELEASED / "scout-1.db", tmp_path)))
    try:
        store = Store(database)
        finished, daily, playing, lobby = [
            await store.tables.load(number) for number in (1, 2, 3, 4)
        ]
        north, guild = finished.table.host, finished.table.guild_id
        assert finished.game == Game.from_record(record_1())
        assert [seat.level or seat.person.name for seat in finished.table.seats] == [
            "north",
            "normal",
            "søuth",
        ]
        assert daily.game.totals == (-5, 9, 1)
        assert lobby.table.status is Status.LOBBY
        assert lobby.table.seats[0].person == Person(lobby.table.host, "west")

        assert await store.history.played_by(north, guild, 0, 9) == [2, 1]
        assert await store.scores.stats(north, guild) == Stats(2, 0, 6, -19, 0, 1, 0, 0)
        records = await store.scores.level_records(north, guild)
        assert [record[1:] for record in records] == [(1, 0), (1, 0)]
        board = (await store.boards.read(boards.ratings(guild), 0, 9)).page.items
        assert [(rating.name, rating.points) for rating in board] == [
            ("søuth", 1069),
            ("north", 963),
        ]
        assert await store.dailies.streak(north, daily.table.day, daily.table.day) == 1
        assert (await store.people.preferences(north)).alerts is Alerts.ALWAYS
        assert (await store.servers.settings(guild)).clock is Clock.DAILY
        assert (await store.messages.posted(3)).message_id
        assert set(await store.messages.alerts(3)) == {0, 2}

        assert [each.table.number for each in (finished, daily, playing, lobby)] == [1, 2, 3, 4]
        assert not any(alert.editable for alert in (await store.messages.alerts(3)).values())
        assert [bool(seat.forfeit) for seat in playing.table.seats] == [False, False, False, True]
        assert (playing.game.totals, playing.game.to_move) == ((5, -8, -6, -13), (0, 2))
        assert playing.table.seats[3].presence is Presence.LEFT
        registry = TableRegistry(store, lambda: playing.table.changed_at, pace=0)
        await registry.change(3, partial(turns.play, user=north, move=KEEP, position=1000))
        assert (await store.tables.load(3)).game.to_move == (2,)
    finally:
        await database.close()


@pytest.mark.parametrize("released", sorted(RELEASED.glob("*.db")), ids=lambda path: path.name)
async def test_migrating_keeps_every_row_and_value(tmp_path, released):
    def read(path, columns=None):
        with closing(sqlite3.connect(path)) as database:
            names = [
                n
                for (n,) in database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
            ]
            columns = columns or {
                name: ", ".join(row[1] for row in database.execute(f"PRAGMA table_info({name})"))
                for name in names
            }
            return columns, {
                name: set(database.execute(f"SELECT {listed} FROM {name}"))
                for name, listed in columns.items()
            }

    path = Path(shutil.copy(released, tmp_path))
    columns, before = read(path)
    await (await Database.open(path)).close()
    _, after = read(path, columns)
    assert before.pop("notes") <= after.pop("notes")
    assert before == after


async def test_a_database_of_format_2(tmp_path):
    services = await Services.open(
        Path(shutil.copy(RELEASED / "scout-2.db", tmp_path)), lambda: 0, 0, ThinkingPool()
    )
    try:
        store = Store(services.database)
        ids = [row[0] for row in await services.database.read("SELECT id FROM tables ORDER BY id")]
        finished, daily, playing, lobby = [await store.tables.load(each) for each in ids]
        assert min(ids) > 10**6
        assert [each.table.number for each in (finished, daily, playing, lobby)] == [1, 2, 3, 4]
        assert finished.game.over
        assert ERASED in finished.movers
        assert len(await store.people.erasures()) == 1
        assert playing.table.restored
        assert [seat.forfeit and seat.forfeit.order for seat in playing.table.seats] == [
            None,
            None,
            2,
            1,
        ]
        assert all(alert.editable for alert in (await store.messages.alerts(playing.id)).values())
        assert await store.tables.seated(lobby.table.host) == [lobby.id, playing.id]
        assert (
            await store.done_once.table_of(f"share {daily.id} {daily.table.channel_id}") == daily.id
        )
    finally:
        await services.close()


async def test_a_database_of_format_3(tmp_path):
    database = await Database.open(Path(shutil.copy(RELEASED / "scout-3.db", tmp_path)))
    try:
        store = Store(database)
        ids = [row[0] for row in await database.read("SELECT id FROM tables ORDER BY id")]
        finished, ended, playing = [await store.tables.load(each) for each in ids]
        assert finished.game.over
        assert (await store.messages.posted(finished.id)).done
        assert (ended.table.end_cause, ended.game.turn) == (EndCause.MODERATOR, 6)
        assert playing.table.open
        assert (await store.people.preferences(playing.table.host)).plain_words
    finally:
        await database.close()


def test_a_record_of_format_2():
    record = json.loads((RELEASED / "record-2.json").read_bytes())
    game = Game.from_record(record)
    assert (game.over, game.players, game.rounds) == (True, 3, 1)
    assert list(game.totals) == record["totals"]


async def test_a_database_of_format_4(tmp_path):
    database = await Database.open(Path(shutil.copy(RELEASED / "scout-4.db", tmp_path)))
    try:
        ids = [row[0] for row in await database.read("SELECT id FROM tables ORDER BY id")]
        finished, playing = [await Store(database).tables.load(each) for each in ids]
        assert (finished.table.rounds, finished.game.rounds, finished.game.over) == (1, 1, True)
        assert [seat.wants_finish for seat in playing.table.seats] == [True, False]
    finally:
        await database.close()


async def test_a_database_of_format_5(tmp_path):
    database = await Database.open(Path(shutil.copy(RELEASED / "scout-5.db", tmp_path)))
    try:
        store = Store(database)
        ((table_id,),) = await database.read("SELECT id FROM tables")
        table = (await store.tables.load(table_id)).table
        assert [seat.person.name for seat in table.seats if seat.invited] == ["east"]
        assert (bool(table.held_until), table.may_call_role) == (True, True)
        ((removed,),) = await database.read("SELECT user_id FROM barred")
        assert await store.calls.is_barred(removed, table_id)
        assert (await store.servers.settings(table.guild_id)).call_role
    finally:
        await database.close()


async def test_a_database_of_format_6(tmp_path):
    database = await Database.open(Path(shutil.copy(RELEASED / "scout-6.db", tmp_path)))
    try:
        store = Store(database)
        event = await store.events.load(*await store.events.unfinished())
        assert (event.stage, event.game, len(event.entrants)) == (Stage.PLAYING, 2, 5)
        assert sum(line.score for line in standings(event)) == pytest.approx(2)
        first, second = [(await store.tables.load(each.table_id)).table for each in event.tables]
        assert (second.open, second.event_id, second.parent_id) == (
            True,
            event.id,
            event.channel_id,
        )
        archived = await store.boards.read(boards.ratings(event.guild_id, past_season=1), 0, 9)
        points = {line.user: line.points - 1000 for line in archived.page.items}
        (unlisted,) = await store.boards.unlisted(event.guild_id, 0, 9)
        assert points == {
            seat.starter: seat.rating_change for seat in first.seats if seat.starter != unlisted.id
        }
    finally:
        await database.close()


async def test_a_database_of_format_7(tmp_path):
    database = await Database.open(Path(shutil.copy(RELEASED / "scout-7.db", tmp_path)))
    try:
        store = Store(database)
        (user, guild), _ = await database.read("SELECT user_id, guild_id FROM level_records")
        assert [record[:2] for record in await store.scores.level_records(user, guild)] == [
            (Level.HARD, 1)
        ]
        assert all(
            points > 0 for _, points in await store.history.latest_given_up(guild, user, inf, 9)
        )
        archived = await store.boards.read(boards.ratings(guild, past_season=1), 0, 9)
        assert [line.place for line in archived.page.items] == [2]  # its champion has hidden since
    finally:
        await database.close()
