import asyncio
import signal
import socket
import sqlite3
from contextlib import closing

import aiohttp
import pytest
from aiohttp import web

from tests.bot.cli.conftest import PATIENCE, eventually
from tools.load.fake_discord.model import User
from tools.load.fake_discord.payloads import APPLICATION_ID
from tools.load.fake_discord.server import TOKEN, Server
from tools.load.fake_discord.state import DiscordState


@pytest.fixture
def closed_port():
    """A port of our own on which nothing listens."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


async def test_without_a_token_or_a_terminal_it_prints_the_steps(start, discord, folder):
    bot = await start()
    assert await bot.status() == 78
    assert bot.said.startswith("DISCORD_TOKEN is not set")
    assert "discord.com/developers/applications" in bot.said
    assert discord.requests == 0
    assert not list(folder.iterdir())


@pytest.mark.parametrize("token", ["wrong.secret", "two\nlines.secret"])
async def test_a_rejected_token_is_explained_and_never_printed(start, token):
    bot = await start(DISCORD_TOKEN=token)
    assert await bot.status() == 78
    assert "DISCORD_TOKEN was rejected" in bot.said
    assert "Reset Token" in bot.said
    assert ".secret" not in bot.said


async def test_a_token_that_the_gateway_rejects_is_explained_too(start):
    async def reject(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        await socket.receive()
        await socket.close(code=4004)
        return socket

    world = DiscordState()
    world.gateway.serve = reject
    async with Server(world, delay=0).listening() as rejecting:
        bot = await start(port=rejecting.port, DISCORD_TOKEN=TOKEN)
        assert await bot.status() == 78
    assert "DISCORD_TOKEN was rejected" in bot.said


async def test_an_unreachable_discord_is_said_plainly(start, closed_port):
    bot = await start(port=closed_port, DISCORD_TOKEN=TOKEN)
    assert await bot.status() == 75
    assert "Cannot reach Discord (no connection to 127.0.0.1" in bot.said


async def test_a_newer_database_is_refused(start, folder):
    (folder / "data").mkdir()
    with closing(sqlite3.connect("data/scout.db")) as future:
        future.execute("PRAGMA user_version = 999")
    bot = await start(DISCORD_TOKEN=TOKEN)
    assert await bot.status() == 78
    assert "newer release" in bot.said


async def test_a_data_folder_that_cannot_be_made_is_named(start, folder):
    (folder / "file").touch()
    bot = await start(DISCORD_TOKEN=TOKEN, SCOUT_DATA_DIR="file/data")
    assert await bot.status() == 78
    assert "Set SCOUT_DATA_DIR" in bot.said


async def test_a_second_process_is_refused_until_the_first_dies(start, discord):
    first = await start(DISCORD_TOKEN=f' "Bot {TOKEN}" ')
    await first.says(f"client_id={APPLICATION_ID}")
    second = await start(DISCORD_TOKEN=TOKEN)
    assert await second.status() == 75
    assert "Another scout-bot is already using" in second.said

    first.process.kill()
    await first.status()
    third = await start(DISCORD_TOKEN=TOKEN)
    await third.says(f"client_id={APPLICATION_ID}")
    third.process.send_signal(signal.SIGINT)
    assert await third.status() == 0


async def test_sigterm_finishes_the_command_in_flight(start, discord, folder):
    channel = discord.world.add_channel()
    bot = await start(DISCORD_TOKEN=TOKEN, SCOUT_LOG_LEVEL="debug")
    await eventually(lambda: discord.world.gateway.connected and discord.world.commands)

    with closing(sqlite3.connect("data/scout.db")) as stall:
        stall.execute("BEGIN IMMEDIATE")  # the bot can acknowledge the command, but not save it
        command = discord.world.command(User(), channel, "scout solo", {}, lambda *_: None)
        await eventually(lambda: command.answered)
        assert not command.original.buttons
        bot.process.terminate()
        await bot.says("Stopping")
        bot.process.terminate()  # an impatient second signal changes nothing

    assert await bot.status() == 0
    assert "Keep" in [button["label"] for button in command.original.buttons]
    assert not (folder / "data/scout.db-wal").exists()
    assert TOKEN not in bot.said
    assert command.token not in bot.said


async def test_health_follows_the_gateway_and_metrics_are_served(start, discord):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        blocked = await start(DISCORD_TOKEN=TOKEN, SCOUT_MONITORING_PORT=str(port))
        assert await blocked.status() == 78
        assert "Change SCOUT_MONITORING_PORT" in blocked.said

    bot = await start(DISCORD_TOKEN=TOKEN, SCOUT_MONITORING_PORT=str(port))
    await bot.says(f"/metrics at http://127.0.0.1:{port}")
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:

        async def health(status):
            async with asyncio.timeout(PATIENCE):
                while True:
                    async with http.get("/health") as response:
                        if response.status == status:
                            return await response.text()
                    await asyncio.sleep(0.02)

        assert await health(200) == "ok\n"
        metrics = await (await http.get("/metrics")).text()
        assert "scout_connected 1.0" in metrics
        assert "scout_moves_total" in metrics

        gateway = discord.world.gateway
        cutting = asyncio.create_task(keep_cutting(gateway))
        assert await health(503) == "not connected to Discord\n"
        cutting.cancel()


async def keep_cutting(gateway):
    while True:
        gateway.drop()
        await asyncio.sleep(0.01)


SLOW_PROBE = """
import asyncio, bot.chat.probe

async def ping(shard):
    print("probe began", flush=True)
    await asyncio.sleep(1)
    print("probe ended", flush=True)

bot.chat.probe.ping_gateway = ping
"""


async def test_a_stop_waits_for_the_check_that_follows_a_connection(start):
    bot = await start(DISCORD_TOKEN=TOKEN, FIRST=SLOW_PROBE)
    await bot.says("probe began")
    bot.process.terminate()
    assert await bot.status() == 0
    assert "probe ended" in bot.said
