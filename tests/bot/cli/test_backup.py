"""`backup` and `restore`."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.cli.inspection import inspect
from tests.bot.cli.conftest import answer, eventually, labels
from tools.load.fake_discord.model import User
from tools.load.fake_discord.server import TOKEN

DATABASE = Path("data/scout.db")


async def test_a_game_backed_up_mid_play_goes_on_after_a_crash_and_a_restore(
    start, running, discord
):
    world, user = discord.world, User()
    channel = world.add_channel()

    bot = await running()
    panel = await answer(world, user, channel, "solo")
    saved = labels(panel)
    assert saved[0] == "Keep"
    assert await (await start("backup", "copy.db")).status() == 0

    check = await start("check", DISCORD_TOKEN=TOKEN)
    assert await check.status() == 0
    assert "in use by a running bot" in check.said
    assert await (await start("restore", "copy.db")).status() == 75

    world.click(user, panel, panel.buttons[0], lambda *_: None)
    await eventually(lambda: "Keep" not in labels(panel))
    bot.process.kill()  # which leaves that move in the write-ahead log
    await eventually(lambda: not world.gateway.connected)
    await bot.status()

    assert await (await start("restore", "copy.db")).status() == 0
    await running()
    assert labels(await answer(world, user, channel, "hand"))[:2] == saved[:2] == ["Keep", "Flip"]


def test_backups_and_restored_databases_are_private_and_nothing_is_overwritten(folder, capsys):
    inspect(DATABASE)
    assert main(["backup", "copy.db"]) == 0
    assert main(["backup", "copy.db"]) == 78
    assert "already exists" in capsys.readouterr().err

    before = DATABASE.read_bytes()
    assert main(["restore", "copy.db"]) == 0
    (old,) = folder.glob("data/replaced-*/scout.db")
    assert old.read_bytes() == before
    assert {file.stat().st_mode & 0o777 for file in (DATABASE, Path("copy.db"))} == {0o600}


@pytest.mark.parametrize(
    ("target", "cause"), [("copy.db", "no database at"), ("absent/copy.db", "no folder absent")]
)
def test_a_backup_that_cannot_be_made_says_why(folder, capsys, target, cause):
    assert main(["backup", target]) == 78
    assert cause in capsys.readouterr().err
    assert not list(folder.iterdir())


def from_a_newer_release(file):
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA user_version = 999")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "No such file"),
        (lambda file: file.write_bytes(b""), "not a backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:8192]), "damaged"),
        (from_a_newer_release, "newer release"),
    ],
)
def test_a_bad_backup_changes_nothing(folder, capsys, spoil, cause):
    inspect(DATABASE)
    main(["backup", "copy.db"])
    before = DATABASE.read_bytes()
    spoil(Path("copy.db"))
    assert main(["restore", "copy.db"]) == 78
    message = capsys.readouterr().err
    assert cause in message
    assert "copy.db" in message
    assert DATABASE.read_bytes() == before
    assert not [each for each in DATABASE.parent.iterdir() if each.is_dir()]
