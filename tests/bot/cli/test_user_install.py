"""Play where the bot is not: over the wire, with only the tokens of people's taps."""

import asyncio

import pytest

from tests.bot.cli.conftest import answer, eventually, labels, sql, tap
from tools.load.fake_discord import payloads
from tools.load.fake_discord.model import User
from tools.load.fake_discord.server import TOKEN

MOVABLE_CLOCK = """
import datetime, pathlib, discord
real = discord.utils.utcnow
ahead = pathlib.Path("ahead")
discord.utils.utcnow = lambda: real() + datetime.timedelta(0, int(ahead.read_text()))
"""


@pytest.fixture
def world(discord):
    config = payloads.application()["integration_types_config"] | {"1": {}}
    discord.world.application = {"integration_types_config": config}
    return discord.world


def newest(world, channel, reader=None):
    """That reader's private message with buttons, or else the public one that is a table."""
    return max(
        (
            message
            for message in world.messages.values()
            if message.channel is channel and message.only_for is reader
            if message.buttons and not message.content
        ),
        key=lambda message: message.id,
    )


async def tap_panel(world, user, channel, label):
    """Once that button has reached it."""
    await eventually(lambda: any(message.only_for is user for message in world.messages.values()))
    await eventually(lambda: label in labels(newest(world, channel, user)))
    await tap(world, user, newest(world, channel, user), label)


async def pause_20_minutes(discord, folder):
    (folder / "next").write_text("1200")
    (folder / "next").replace(folder / "ahead")
    requests = None
    while requests != discord.requests:  # one from before may be waiting out a token's 2 s limit
        requests = discord.requests
        await asyncio.sleep(2.5)
    discord.world.age_tokens(1200)


async def play(world, channel, people, moves):
    """Each opens their hand from the table, as they must after a pause or a restart."""
    for user in people:
        await tap(world, user, newest(world, channel), "My hand")

    def offers():
        for user in people:
            panel = newest(world, channel, user)
            for action in ("move:", "pick:"):
                yield from ((user, panel, b) for b in panel.buttons if action in b["custom_id"])

    def made():
        return sql("SELECT count(*), (SELECT max(status = 'finished') FROM tables) FROM moves")[0]

    while made()[0] < moves and not made()[1]:
        await eventually(lambda: made()[1] or any(offers()))
        for user, panel, button in offers():
            click = world.click(user, panel, button, lambda *_: None)
            await eventually(lambda click=click: click.answered)
            break


async def test_four_finish_a_game_in_a_group_dm_with_a_pause_and_a_restart(
    running, discord, world, folder
):
    host, *guests = people = [User() for _ in range(4)]
    chat, elsewhere = (world.add_chat_without_bot(host, is_group_dm=True) for _ in range(2))
    (folder / "ahead").write_text("0")
    bot = await running(FIRST=MOVABLE_CLOCK)
    assert "rated only on a server" in (await answer(world, host, chat, "new", rated=True)).text
    lobby = await answer(world, host, chat, "new", rounds=1, clock="daily")
    assert "only for 15 minutes after a tap" in lobby.text
    for guest in guests:
        await tap(world, guest, lobby, "Join")
    await tap(world, host, lobby, "Start")
    await play(world, chat, people, 7)
    await eventually(lambda: any(message.pings for message in world.messages.values()))

    await pause_20_minutes(discord, folder)
    await play(world, chat, people, 10)
    await eventually(lambda: newest(world, chat) is not lobby)

    before_the_restart = newest(world, chat)
    bot.process.kill()
    await eventually(lambda: not world.gateway.connected)
    await bot.status()
    bot = await running(FIRST=MOVABLE_CLOCK)
    await play(world, chat, people, 1000)
    await eventually(lambda: newest(world, chat).attachments)
    result = newest(world, chat)
    assert result is not before_the_restart
    assert "win" in result.text
    assert sql("SELECT rated, (SELECT count(*) FROM ratings) FROM tables") == [(0, 0)]

    assert "Replay" in labels(await answer(world, host, chat, "history"))
    assert "Replay" not in labels(await answer(world, host, elsewhere, "history"))
    for user in people:
        await tap(world, user, result, "Rematch")
    await eventually(lambda: "My hand" in labels(newest(world, chat)))
    assert not [refusal for refusal in discord.refusals if not refusal.startswith("429")]
    bot.process.terminate()
    assert await bot.status() == 0
    assert " ERROR " not in bot.said


async def test_a_game_that_is_ended_after_a_pause_says_so_to_all(running, discord, world, folder):
    host, guest = User(), User()
    chat = world.add_chat_without_bot(host, is_group_dm=True)
    (folder / "ahead").write_text("0")
    await running(FIRST=MOVABLE_CLOCK)
    table = await answer(world, host, chat, "new", clock="daily")
    await tap(world, guest, table, "Join")
    await tap(world, host, table, "Start")

    for user in (host, guest):
        await tap_panel(world, user, chat, "Options")
    await tap_panel(world, host, chat, "Vote to end")
    await pause_20_minutes(discord, folder)
    await tap_panel(world, guest, chat, "Vote to end")

    await tap_panel(world, guest, chat, "End game")
    await eventually(lambda: "Rematch" in labels(newest(world, chat)))
    assert "unrated, because" in (await answer(world, host, chat, "leaderboard")).text


async def test_a_result_that_no_token_could_post_comes_with_the_next_tap(running, world):
    host = User()
    chat = world.add_chat_without_bot(host, is_group_dm=True)
    unable = "from bot.chat.publish import token_sender; token_sender.POSTS_A_TAP = 0"
    bot = await running(FIRST=unable, SCOUT_COMPUTER_PACE="0")
    table = await answer(world, host, chat, "new", computers=1, rounds=1, level="easy")
    await tap(world, host, table, "Start")
    await eventually(lambda: "My hand" in labels(table))
    my_hand = next(button for button in table.buttons if button["label"] == "My hand")
    await play(world, chat, [host], 1000)
    await eventually(lambda: "Rematch" in labels(table))
    bot.process.terminate()
    await bot.status()
    await running()
    assert not newest(world, chat).attachments
    world.click(User(), table, my_hand, lambda *_: None)  # an onlooker, on a screen that is behind
    await eventually(lambda: newest(world, chat).attachments)


async def test_a_server_without_the_bot_has_private_games_and_shared_ones(running, discord, world):
    host, guest = User(), User()
    chat = world.add_chat_without_bot(host, is_group_dm=False)
    await running()
    for command in ("solo", "daily"):
        assert "Keep" in labels(await answer(world, host, chat, command))
    lobby = await answer(world, host, chat, "new")
    await tap(world, guest, lobby, "Join")
    await tap(world, host, lobby, "Start")
    await tap_panel(world, guest, chat, "Keep")
    await eventually(lambda: " and " not in lobby.text.strip().splitlines()[0])
    assert "Open in a thread" not in labels(await answer(world, host, chat, "new", computers=1))
    assert not discord.refusals


async def test_a_table_that_discord_makes_private_is_explained_and_closed(running, world):
    host = User()
    chat = world.add_chat_without_bot(host, is_group_dm=False)
    chat.guild.hides_external_apps = True
    await running()
    await answer(world, host, chat, "new")
    await eventually(lambda: any("Use External Apps" in m.text for m in world.messages.values()))
    assert sql("SELECT status FROM tables") == [("ended",)]


async def test_only_the_install_types_that_the_application_allows_are_registered(
    running, start, discord
):
    bot = await running()
    assert discord.world.commands[0]["integration_types"] == [0]
    await bot.says("tick User Install")
    discord.world.application = {"integration_types_config": {"0": {}, "1": {}}}
    check = await start("check", DISCORD_TOKEN=TOKEN)
    await asyncio.wait_for(check.status(), 60)
    assert "integration_type=1" in check.said
