import json

import pytest

from bot.model import DAY, Status


async def erase(player):
    await player.slash("privacy")
    await player.tap("Erase my data")
    assert "erased" in (await player.tap("Erase everything")).text


async def test_the_download_has_finished_games_and_no_card_of_an_open_one(world, monkeypatch):
    monkeypatch.setattr("bot.services.privacy._ROWS_AT_ONCE", 1)  # as a long history is split
    north, _ = await world.finish("north", "south")
    await north.slash("solo")
    await north.slash("privacy")
    download = await north.tap("Download my data")
    data = json.loads(download.file)
    assert download.private
    assert [seat["table_id"] for seat in data["seats"]] == [2, 1]
    assert data.pop("records") == {"1": (await world.stored(1)).game.to_record()}
    assert "/" not in json.dumps(data)
    assert "south" not in json.dumps(data)


async def test_erasing_removes_a_person_and_leaves_the_others_their_games(world):
    name = "Somebody9"
    gone, south = await world.finish(name, "south")
    await gone.slash("daily")
    await gone.slash("alerts", when="never")
    await world.start(gone, south, "east")
    await gone.move()
    record = json.loads((await south.slash("export")).file)

    await erase(gone)
    await world.play([south], 1)
    dump = "\n".join(
        repr(world.sql(f"SELECT * FROM {table}"))
        for (table,) in world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
    )
    assert name not in dump
    assert str(gone.id) not in dump
    assert not any(name.encode() in file.read_bytes() for file in world.settings.data_dir.iterdir())

    assert name not in world.table().text
    for command in ("history", "replay", "review", "leaderboard"):
        assert name not in (await south.slash(command)).text
    assert "Player 1" in (await south.slash("replay")).text
    assert json.loads((await south.slash("export")).file) == record | {"names": [None, "south"]}
    assert not (await gone.slash("history")).ids("replay")
    assert (await world.stored()).table.status is Status.PLAYING


async def test_the_question_says_where_the_name_stays(world):
    north = world.player("north")
    question = await north.tap("Erase my data", await north.slash("privacy"))
    assert "already posted in Discord keep your name" in question.text
    assert "titles" in question.text


@pytest.mark.parametrize("first", ["Join", "Play solo", "Daily deal"])
async def test_a_tap_under_way_does_not_write_an_erased_name_back(world, first):
    await world.player("host").slash("new")
    gone = world.player("Somebody9")
    on = world.table() if first == "Join" else await gone.slash("help")
    question = await gone.tap("Erase my data", await gone.slash("privacy"))
    gone.emit(on.id_of(first), on)
    await gone.forge(question.yes, question)
    assert "erased" in question.text
    for name in ("holders", "people", "daily_boards", "last_used"):
        assert not world.sql(f"SELECT * FROM {name} WHERE user_id = ?", gone.id)


async def test_erasing_is_no_way_to_a_second_hand(world):
    north, east, _ = await world.start("north", "east", "south")
    await east.confirm("leave")
    await erase(north)
    assert "no open seat" in (await north.slash("join")).text
    assert "**You** · 12 cards" in (await east.slash("join")).text


async def test_erasing_takes_nobodys_win_away(world):
    north, south = await world.start("north", "south")
    await world.play([north, south], 6)
    await erase(north)
    assert "Take the open seat" not in world.table().labels
    await world.play([south])
    ((name, points),) = world.sql("SELECT name, points FROM ratings")
    assert name == "south"
    assert points > 1000


async def test_a_game_cut_short_is_deleted_after_thirty_days(world):
    north = world.player("north")
    await north.slash("solo")
    await north.confirm("end")
    await world.wait(29 * DAY)
    assert world.moves
    await world.wait(2 * DAY)
    assert world.sql("SELECT * FROM holders") == []
