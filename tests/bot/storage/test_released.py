"""What earlier releases wrote still opens, whole. Never rewrite the files in `released`."""

import json
import shutil
from functools import partial
from pathlib import Path

from bot.model import Alerts, Clock, Person, Presence, Stats, Status
from bot.services.registry import TableRegistry
from bot.storage import Database, Store
from bot.storage.database import MIGRATIONS
from bot.tables import turns
from engine import KEEP, Game, record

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
        board = await store.scores.leaderboard(guild, 0, 9)
        assert [(rating.name, rating.points) for rating in board] == [
            ("søuth", 1069),
            ("north", 963),
        ]
        assert await store.dailies.streak(north, daily.table.day) == 1
        assert (await store.people.preferences(north)).alerts is Alerts.ALWAYS
        assert (await store.servers.settings(guild)).clock is Clock.DAILY
        assert (await store.messages.posted(3)).message_id
        assert set(await store.messages.alerts(3)) == {0, 2}

        assert (playing.game.totals, playing.game.to_move) == ((5, -8, -6, -13), (0, 2))
        assert playing.table.seats[3].presence is Presence.LEFT
        registry = TableRegistry(store, lambda: playing.table.changed_at, pace=0)
        await registry.change(3, partial(turns.play, user=north, move=KEEP, position=1000))
        assert (await store.tables.load(3)).game.to_move == (2,)
    finally:
        await database.close()
