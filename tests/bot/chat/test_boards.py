"""Leaderboards, seasons, a moderator's list of games, and replays for everybody."""

import re

import discord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.model import DAY
from tests.bot.chat.test_once import tap_thrice
from tests.bot.nights import choose


def rate(world, people):
    """`people` has each one's id, name, points and games."""
    for user, name, points, games in people:
        world.sql(
            "INSERT INTO ratings VALUES (?, ?, ?, 25, 8, ?, ?)",
            user,
            world.guild.id,
            name,
            points,
            games,
        )


def deny(channel, player, **permissions):
    denied = discord.Permissions(**permissions).value
    player.world.env.backend.set_overwrite(
        channel.id, Overwrite(player.id, OverwriteType.MEMBER, deny=denied)
    )


async def test_a_posted_board_shares_places_across_pages_and_tells_each_reader_their_own(world):
    poster, reader = world.player("poster"), world.player("reader")
    rate(world, [(n, f"tied {n}", 1069, 1) for n in range(1, 4)])
    rate(
        world, [(n, f"middle {n}", 1050, 5) for n in range(4, 13)] + [(reader.id, "reader", 990, 2)]
    )
    board = await poster.slash("leaderboard")
    await tap_thrice(poster, "Post in the channel", board)
    (posted,) = world.public()
    assert (
        posted.text.count("🥇"),
        posted.text.count("**1069?**"),
        posted.text.count("**1050**"),
    ) == (3, 3, 7)
    assert "cautious guess at skill" in posted.text
    second = await reader.tap("Next ›", posted)
    assert (second.private, re.findall(r"^(\d+)\\\.", second.text, re.M)) == (
        True,
        ["4", "4", "13"],
    )
    assert (
        "Your place: **13** of 13\nYour rating: **990?**"
        in (await reader.tap("My place", posted)).text
    )
    deny(world.channel, reader, send_messages=True)
    assert "cannot send messages here" in (await reader.tap("Post in the channel")).text


async def test_an_admin_takes_someone_off_and_puts_them_back(world):
    admin, cheat = world.player("admin", manage_guild=True), world.player("cheat")
    rate(world, [(cheat.id, "cheat", 2000, 9), (1, "honest", 1100, 9)])
    await admin.slash("leaderboard")
    editor = await admin.tap("Edit the board")
    await choose(admin, editor, "Take someone off", "cheat")
    own = await cheat.slash("leaderboard")
    assert (
        "🥇 honest" in own.text,
        "taken you off" in own.text,
        "Edit the board" in own.labels,
    ) == (True, True, False)
    assert "Manage Server" in (await cheat.forge(f"set_listed:1:0:1:{cheat.id}", own)).text
    assert "🥇 cheat" in (await choose(admin, editor, "Put someone back", "cheat")).text


async def test_a_new_season_keeps_the_old_with_its_dates_and_champion(world):
    admin = world.player("admin", manage_guild=True)
    players = await world.finish("north", "south")
    began = int((await world.stored()).table.created_at)
    ratings = dict(world.sql("SELECT name, points FROM ratings"))
    for name, points in ratings.items():
        assert (
            f"{name} {points - 1000:+}".replace("-", "−")
            in world.table().text.partition("Ratings: ")[2]
        )
    await world.wait(DAY)
    await admin.slash("settings")
    question = await admin.tap("New season")
    yes, champion = question.yes, max(ratings, key=ratings.get)
    assert f"🏆 **{champion}**" in (await admin.press(yes, question)).text
    assert f"Season 1 · <t:{began}:d> – <t:" in (await admin.tap("Post in the channel")).text
    await world.finish(*players)
    await admin.forge(yes, question)  # a question from last season
    assert "Season 2" in (board := await players[0].slash("leaderboard")).text
    assert board.text.count("· 1 game") == 2
    assert champion in (await players[0].tap("Champions")).text
    assert f"**{ratings['north']}?**" in (await players[0].tap("Open")).text
    winner = next(player for player in players if player.name == champion)
    await winner.slash("privacy")
    await winner.tap("Erase my data")
    await winner.tap("Erase everything")
    assert "🏆 Someone who is off" in (await admin.forge("champions:0:0", question)).text
    assert "🥈" in (await admin.tap("Open")).text
    assert (
        "🥈"
        not in (
            await choose(admin, await admin.tap("Edit the board"), "Take someone off", "th")
        ).text
    )


async def test_a_season_without_a_game_is_not_archived(world):
    admin = world.player("admin", manage_guild=True)
    await admin.slash("settings")
    question = await admin.tap("New season")
    assert "no rated game yet" in (await admin.press(question.yes, question)).text


async def test_twelve_on_the_daily_board(world):
    last = world.player("last")
    last.panel = await last.slash("daily")
    assert await world.play([last])
    ((day,),) = world.sql("SELECT day FROM daily_scores")
    for user in range(1, 12):
        world.sql("INSERT INTO daily_scores VALUES (?, ?, ?, 1)", user, day, 200 + min(user, 9))
        world.sql(
            "INSERT INTO daily_boards VALUES (?, ?, ?, ?)", world.guild.id, day, user, f"p{user}"
        )
    board = await last.slash("daily")
    assert (board.text.count("\n1\\. "), "Your place: **12** of 12" in board.text) == (3, True)
    assert "12\\. last" in (await last.tap("Next ›")).text


async def test_a_moderator_lists_the_games_in_channels_and_threads_that_they_can_see(world):
    moderator, member = world.player("moderator", manage_messages=True), world.player("member")
    secret, thread = world.guild.create_text_channel("secret"), world.thread()
    deny(secret, moderator, view_channel=True)
    await world.finish("in thread", "too", channel=thread, rounds=1)
    await world.finish("hidden", "also", channel=world.thread(secret), rounds=1)
    hidden = (await world.stored()).id
    await world.start("running", "along", channel=world.guild.create_text_channel("other"))
    await world.player("alone").slash("solo")
    world.client.get_guild(world.guild.id)._threads.clear()  # as when Discord archives them
    await moderator.slash("history")
    listed = await moderator.tap("This server")
    assert re.findall("running and along|in thread|hidden|alone", listed.text) == [
        "running and along",
        "in thread",
    ]
    assert "Move 0 of" in (await moderator.tap("Replay")).text
    assert "not open to you" in (await moderator.forge(f"replay:{hidden}", listed)).text
    assert "This server" not in (history := await member.slash("history")).labels
    assert "Manage Messages" in (await member.forge("server_games:0", history)).text


async def test_a_posted_replay_is_stepped_by_its_players_for_everybody(world):
    north, south = await world.finish("north", "south", rounds=1)
    onlooker = world.player("onlooker")
    assert "Post in the channel" not in (await onlooker.slash("replay")).labels
    await north.slash("replay")
    posted = await north.tap("Post in the channel")
    assert (posted.private, "You" in posted.text) == (False, False)
    await world.restart()
    for player in (south, north, onlooker):
        await player.tap("Move ›", posted)
    assert ("Move 2 of" in posted.text, "Only that game's players" in onlooker.last.text) == (
        True,
        True,
    )
    await world.start(north, south)
    running = (await world.stored()).id
    assert "stay secret" in (await north.forge(f"shared_replay:{running}:0", posted)).text
