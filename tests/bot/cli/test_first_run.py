import asyncio
import os

import pytest

from bot.settings import Settings
from tests.bot.cli.conftest import eventually
from tools.load.fake_discord.payloads import APPLICATION_ID
from tools.load.fake_discord.server import TOKEN

pty = pytest.importorskip("pty", reason="needs a Unix terminal")


@pytest.fixture
async def at_a_terminal(start):
    """The running program, and a function that types a line at it."""
    keyboard, terminal = pty.openpty()
    bot = await start(terminal=terminal)
    bot.output = asyncio.StreamReader()
    screen, _ = await asyncio.get_running_loop().connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(bot.output), os.fdopen(keyboard, "rb", 0)
    )
    yield bot, lambda line: os.write(keyboard, f"{line}\n".encode())
    screen.close()
    os.close(terminal)


async def test_it_asks_checks_saves_invites_and_runs(at_a_terminal, discord, folder):
    bot, type_line = at_a_terminal
    await bot.says("Token: ")
    assert "Reset Token" in bot.said
    env_file = folder / ".env"
    env_file.write_bytes("\ufeffSCOUT_CONTACT=Café\r\ndiscord_token=\r\n".encode())
    env_file.chmod(0o644)

    type_line("mistyped.token")
    await bot.says("Token: ", times=2)
    assert "That token was rejected" in bot.said
    assert b"mistyped" not in env_file.read_bytes()

    type_line(f'"Bot {TOKEN}" ')
    await bot.says(f"client_id={APPLICATION_ID}")
    assert env_file.stat().st_mode & 0o777 == 0o600
    assert (Settings().token.get_secret_value(), Settings().contact) == (TOKEN, "Café")

    await eventually(lambda: discord.world.gateway.connected)
    bot.process.terminate()
    await bot.says("Stopped")
    assert await bot.status() == 0
    assert TOKEN not in bot.said
    assert "mistyped" not in bot.said


async def test_an_empty_answer_leaves_nothing_behind(at_a_terminal, folder):
    bot, type_line = at_a_terminal
    await bot.says("Token: ")
    type_line("")
    await bot.says("scout-bot demo")
    assert await bot.status() == 78
    assert not list(folder.iterdir())
