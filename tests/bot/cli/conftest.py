"""The real program in a process of its own, able to reach only a fake Discord on loopback."""

import asyncio
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tools.load.fake_discord.server import TOKEN, Server
from tools.load.fake_discord.state import DiscordState

PATIENCE = 60  # seconds; it only keeps a broken test from hanging
_CONFINED = """
import os, sys
from discord.http import Route
from bot.cli import main
from tools.load.launch import confine

usual = Route.BASE
confine(int(sys.argv[1]))
if "demo" in sys.argv:
    Route.BASE = usual  # SimCord knows its routes by it, and real connections are still refused
exec(os.environ.get("FIRST", ""))  # such as to shorten a clock that a test has to wait out
sys.exit(main(sys.argv[2:]))
"""


class Program:
    def __init__(self, process, output):
        self.process = process
        self.output = output
        self.said = ""

    async def says(self, words, times=1):
        async with asyncio.timeout(PATIENCE):
            while self.said.count(words) < times:
                more = await self.output.read(4096)
                assert more, f"it ended without saying {words!r}:\n{self.said}"
                self.said += more.decode()

    async def status(self):
        """Wait for the end. No way of ending may show a traceback."""
        async with asyncio.timeout(PATIENCE):
            if self.process.stdout:
                self.said += (await self.output.read()).decode()
            await self.process.wait()
        assert "Traceback" not in self.said
        return self.process.returncode


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def answer(world, user, channel, name, **options):
    """The first message that a command brings, once it has its content."""
    command = world.command(user, channel, f"scout {name}", options, lambda *_: None)
    await eventually(lambda: command.original and command.original.parts)
    return command.original


async def tap(world, user, message, label):
    (button,) = (button for button in message.buttons if button["label"] == label)
    click = world.click(user, message, button, lambda *_: None)
    await eventually(lambda: click.answered)


def labels(message):
    return [button["label"] for button in message.buttons]


def sql(query, *values, database="data/scout.db"):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(query, values).fetchall()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An empty working directory, and none of the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.upper().startswith(("SCOUT_", "DISCORD_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    return tmp_path


@pytest.fixture
async def discord():
    async with Server(DiscordState(), delay=0).listening() as server:
        yield server


@pytest.fixture
async def start(discord):
    started = []

    async def start(*arguments, port=None, terminal=None, **variables):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", _CONFINED, str(port or discord.port), *arguments),
            env=os.environ | variables,
            stdin=terminal or asyncio.subprocess.DEVNULL,
            stdout=terminal or asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,  # away from the developer's own terminal
        )
        started.append(process)
        return Program(process, process.stdout)

    yield start
    for process in started:
        if process.returncode is None:
            process.kill()
        await process.communicate()


@pytest.fixture
def running(start, discord):
    """Start the bot, and wait until it can take commands."""

    async def running(**variables):
        world, before = discord.world, discord.world.gateway.connections
        bot = await start(**{"DISCORD_TOKEN": TOKEN} | variables)
        await eventually(lambda: world.gateway.connections > before)
        await eventually(lambda: any(command["name"] == "scout" for command in world.commands))
        return bot

    return running
