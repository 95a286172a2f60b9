"""The real program in the places where people host it."""

import asyncio
import shutil
import sqlite3
from contextlib import closing, suppress

import psutil
import pytest

from bot.chat.permissions import NEEDED
from bot.chat.second_copy import HEAD_START, NEW_FOR
from tests.bot.cli.conftest import PATIENCE, answer, eventually, labels, sql, tap
from tools.load.fake_discord.model import User, snowflake
from tools.load.fake_discord.payloads import APPLICATION_ID, ENTRY_POINT
from tools.load.fake_discord.server import TOKEN


async def test_it_works_where_only_a_proxy_reaches_discord(start, running, discord):
    requests = []

    async def copy(reader, writer):
        with suppress(ConnectionError), closing(writer):
            while data := await reader.read(2**16):
                writer.write(data)

    async def proxy(reader, writer):
        """Passes on what is asked of it as a proxy, which names the whole address."""
        requests.append(head := await reader.readuntil(b"\r\n\r\n"))
        if b"://" not in head.split()[1] or b"Proxy-Authorization" not in head:
            writer.close()
            return
        answers, upstream = await asyncio.open_connection("127.0.0.1", discord.port)
        upstream.write(head)
        await asyncio.gather(copy(reader, upstream), copy(answers, writer))

    channel = discord.world.add_channel()
    async with await asyncio.start_server(proxy, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]  # the only one that the bot can connect to
        through = {"port": port, "HTTPS_PROXY": f"http://me:hush@127.0.0.1:{port}"}
        assert await (await start("check", DISCORD_TOKEN=TOKEN, port=port)).status() == 75
        assert await (await start("check", DISCORD_TOKEN=TOKEN, **through)).status() == 0
        bot = await running(**through)
        assert "Keep" in labels(await answer(discord.world, User(), channel, "solo"))
        bot.process.terminate()
        assert await bot.status() == 0
    assert any(b"/gateway?" in head or b"/gateway " in head for head in requests)
    assert "hush" not in bot.said


@pytest.mark.parametrize("second", ["a new folder", "a copy of the folder"])
async def test_of_two_copies_on_one_token_one_stops_and_says_why(running, discord, second):
    world, user = discord.world, User()
    channel = world.add_channel()
    first = await running()
    await answer(world, user, channel, "solo")
    if second == "a copy of the folder":
        shutil.copytree("data", "other")
        for _ in range(NEW_FOR):
            await answer(world, user, channel, "rules")
    other = await running(SCOUT_DATA_DIR="other")
    await eventually(
        lambda: sql("SELECT 1 FROM notes WHERE key = 'commands'", database="other/scout.db")
    )

    while other.process.returncode is None and world.gateway.connections == 2:
        await answer(world, user, channel, "solo")
        await asyncio.sleep(0.2)
    assert await other.status() == 78
    assert "Another copy of the bot is running with this DISCORD_TOKEN" in other.said
    assert first.process.returncode is None
    if second == "a new folder":
        assert sql("SELECT * FROM tables", database="other/scout.db") == []
    await tap(world, user, panel := await answer(world, user, channel, "hand"), "Keep")
    assert "Keep" not in labels(panel)


@pytest.mark.parametrize("same_age", [True, False])
async def test_two_restarted_copies_leave_exactly_one_and_it_is_the_older(
    running, discord, same_age
):
    world = discord.world
    channel = world.add_channel()
    for folder, answers in (("data", NEW_FOR + 1), ("other", 0 if same_age else 1)):
        if not answers:
            shutil.copytree("data", folder)
            continue
        bot = await running(SCOUT_DATA_DIR=folder)
        for _ in range(answers):
            await answer(world, User(), channel, "rules")
        bot.process.terminate()
        await bot.status()
    discord.delay = 0.1
    bots = [await running(SCOUT_DATA_DIR=folder) for folder in ("data", "other")]

    async with asyncio.timeout(PATIENCE):
        while all(bot.process.returncode is None for bot in bots):
            for _ in range(4):
                world.command(User(), channel, "scout rules", {}, lambda *_: None)
            await asyncio.sleep(0.4)
    await answer(world, User(), channel, "rules")
    await asyncio.sleep(HEAD_START)
    assert [bot.process.returncode for bot in bots] in ([None, 78], [78, None] * same_age)


async def test_a_database_that_is_locked_at_the_start_is_worth_another_try(start, folder):
    assert await (await start("check", DISCORD_TOKEN=TOKEN)).status() == 0
    with closing(sqlite3.connect("data/scout.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert await (await start(DISCORD_TOKEN=TOKEN)).status() == 75


async def test_a_bot_that_moves_to_a_new_folder_goes_on(running, discord):
    world = discord.world
    channel = world.add_channel()
    (await running()).process.terminate()
    await eventually(lambda: not world.gateway.connected)
    await running(SCOUT_DATA_DIR="other")
    await eventually(
        lambda: sql("SELECT 1 FROM notes WHERE key = 'commands'", database="other/scout.db")
    )
    assert "Keep" in labels(await answer(world, User(), channel, "solo"))


async def test_the_first_start_fixes_the_add_app_button_and_keeps_an_entry_point(running, discord):
    world = discord.world
    launch = {"id": str(snowflake()), "application_id": APPLICATION_ID, "type": ENTRY_POINT}
    world.commands.append(launch | {"name": "launch", "description": ""})
    bot = await running()
    assert [command["name"] for command in world.commands] == ["launch", "scout"]
    asked = world.application["integration_types_config"]["0"]["oauth2_install_params"]
    assert ("bot" in asked["scopes"], int(asked["permissions"])) == (True, NEEDED.value)

    bot.process.terminate()
    await bot.status()
    world.application.clear()  # the operator takes it out again
    await running()
    assert not world.application


async def test_a_hung_thinking_process_does_not_keep_the_bot_from_stopping(running, discord):
    world, user = discord.world, User()
    channel = world.add_channel()
    bot = await running()
    panel = await answer(world, user, channel, "solo", computers=1)
    await tap(world, user, panel, "Hint")
    await eventually(lambda: "Best" in labels(panel))
    for child in psutil.Process(bot.process.pid).children():
        if "spawn_main" in " ".join(child.cmdline()):
            child.suspend()
            break
    else:
        pytest.fail("no thinking process")
    bot.process.terminate()
    assert await bot.status() == 0
