"""A backup that is put back, with the real commands."""

import asyncio
import shutil
from functools import partial
from itertools import count

import pytest

from bot.cli import inspection, main
from bot.model import HOUR, Status
from bot.services.opener import id_gap
from tests.bot.chat.test_privacy import erase


@pytest.fixture
async def back_up(world, tmp_path, monkeypatch):
    """Makes a backup, and returns the function that restores it."""
    monkeypatch.setattr("bot.services.opener.id_gap", id_gap)
    monkeypatch.setenv("SCOUT_DATA_DIR", str(world.settings.data_dir))
    monkeypatch.setattr("bot.cli.restore.now", lambda: world.env.now().timestamp())
    monkeypatch.chdir(tmp_path)
    names = (f"backup-{number}.db" for number in count())

    async def back_up():
        name = next(names)
        assert await asyncio.to_thread(main, ["backup", name]) == 0

        def put_back(by_command):
            if by_command:
                assert main(["restore", name]) == 0
            else:
                for file in tmp_path.glob("scout.db*"):
                    file.unlink()
                shutil.copy(name, world.settings.database)

        return lambda by_command=True: world.restart(HOUR, meanwhile=partial(put_back, by_command))

    return back_up


@pytest.mark.parametrize("by_command", [True, False])
async def test_a_restored_game_is_unrated_and_says_why(world, back_up, by_command):
    players = await world.start("north", "south")
    await world.play(players, 4)
    mover = world.on_turn(players)
    move = await mover.choose()
    restore = await back_up()
    await world.play(players)
    await restore(by_command)

    assert "Restored from a backup" in world.table().text
    stale = await mover.forge(move, mover.panel)  # its cards could be others by now
    assert "Restored from a backup" in stale.text
    assert world.moves == 4
    for player in players:
        await player.hand()
    assert await world.play(players)
    assert (await world.stored()).table.status is Status.FINISHED
    assert world.sql("SELECT * FROM ratings") == []


async def test_a_button_from_after_the_backup_finds_no_game(world, back_up):
    north = world.player("north")
    restore = await back_up()
    solo = await north.slash("solo")
    await restore()
    await north.slash("daily")
    assert "no longer exists" in (await north.tap("Flip", solo)).text


async def test_erasures_hold_through_any_number_of_restores(world, back_up):
    gone, south = await world.finish("Somebody9", "south")
    older = await back_up()
    await world.start(gone, south)
    newer = await back_up()
    await erase(gone)
    for restore in (newer, older, newer):
        await restore()
        assert not world.sql("SELECT * FROM holders WHERE user_id = ?", gone.id)
        assert not any(
            b"Somebody9" in file.read_bytes() for file in world.settings.data_dir.glob("scout.db*")
        )
        assert (await south.slash("history")).ids("replay")


async def test_an_erasure_outlasts_a_restore_from_before_the_person_came(world, back_up):
    before = await back_up()
    await (gone := world.player("gone")).slash("solo")
    during = await back_up()
    await erase(gone)
    await before()
    await during()
    assert world.sql("SELECT * FROM holders") == []


@pytest.mark.parametrize("state", ["damaged", "missing", "new"])
async def test_erasures_hold_if_they_can_be_read_and_else_restore_says_so(
    world, back_up, capsys, state
):
    gone, _ = await world.finish("gone", "south")
    await back_up()
    await erase(gone)
    database = world.settings.database
    ((page,),) = world.sql("SELECT rootpage FROM sqlite_schema WHERE name = 'moves'")

    def spoil_and_restore():
        world.sql("PRAGMA wal_checkpoint(TRUNCATE)")
        content = bytearray(database.read_bytes())
        for file in database.parent.glob("scout.db*"):
            file.unlink()
        if state == "damaged":
            content[(page - 1) * 4096 : page * 4096] = b"\xff" * 4096
            database.write_bytes(content)
        elif state == "new":
            inspection.inspect(database)
        assert main(["restore", "backup-0.db"]) == 0

    await world.restart(meanwhile=spoil_and_restore)
    is_back = bool(world.sql("SELECT * FROM holders WHERE user_id = ?", gone.id))
    assert is_back == ("anyone erased since" in capsys.readouterr().out) == (state != "damaged")


async def test_what_someone_played_after_their_erasure_is_restored(world, back_up):
    north = world.player("north")
    await north.slash("solo")
    await erase(north)
    await north.slash("solo")
    await (await back_up())()
    assert "Keep" in (await north.hand()).labels
