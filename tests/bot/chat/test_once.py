"""A tap does its job once, in the game that it was drawn for, and asks before what is final."""

import re
from datetime import timedelta

import discord
import pytest

from bot.model import DAY, HOUR, MINUTE
from bot.services.opener import id_gap
from tests.bot.chat.test_absence import TURN, playing
from tests.bot.chat.test_daily import play_daily


async def tap_thrice(player, label, on):
    """As a resumed gateway delivers the taps that somebody made while it was down."""
    records = [player.emit(on.id_of(label), on) for _ in range(3)]
    await player.world.env.settle()
    assert all(record.responded for record in records)


def panels(world):
    messages = world.env.backend.messages[world.channel.id].values()
    return [message for message in messages if message.is_ephemeral]


def tables(world):
    return world.sql("SELECT count(*) FROM tables")[0][0]


async def test_a_button_never_reaches_another_game_even_if_all_data_is_lost(world, monkeypatch):
    monkeypatch.setattr("bot.services.opener.id_gap", id_gap)
    north = world.player("north")
    await world.restart()
    solo = await north.slash("solo")
    flip = solo.id_of("Flip")
    await north.tap("End game", await north.tap("Options"))
    end = solo.yes
    world.sql("DELETE FROM sqlite_sequence")
    for name in ("tables", "seats", "holders", "deals", "moves", "last_used"):
        world.sql(f"DELETE FROM {name}")
    await world.restart()
    daily = await north.slash("daily")
    for custom_id in (flip, end):
        assert "no longer exists" in (await north.forge(custom_id, solo)).text
    assert "Flip" in daily.labels
    assert (await world.stored()).table.open


@pytest.mark.parametrize("restart", [False, True])
async def test_a_command_means_the_game_last_used(world, restart):
    north = world.player("north")
    for _ in range(2):
        await north.slash("solo", computers=1)
    await north.press("open:1", await north.slash("games"))
    await north.tap("Options")
    if restart:
        await world.restart()
    await north.slash("play", move="flip")
    assert world.sql("SELECT table_id FROM moves WHERE mover = ?", north.id) == [(1,)]


async def test_a_suggestion_is_bound_to_its_table_and_position(world):
    north = world.player("north")
    await north.slash("solo", computers=1)
    (flip,) = await north.actor.autocomplete(world.channel, "scout play", "move", "flip")
    await north.slash("solo", computers=1)
    await north.slash("play", move=flip["value"])
    assert world.sql("SELECT table_id FROM moves WHERE mover = ?", north.id) == [(1,)]

    show, *_ = await north.actor.autocomplete(world.channel, "scout play", "move", "")
    north.panel = await north.slash("play", move=show["value"])
    before = world.moves
    assert "moved on" in (await north.slash("play", move=show["value"])).text
    legal = (await world.stored(1)).game.legal_moves(0)[0]
    assert "moved on" in (await north.slash("play", move=f"Show 11 — {legal}")).text
    assert world.moves == before


async def test_repeated_lobby_taps_act_once(world, monkeypatch):
    now = discord.utils.utcnow  # and the host's clock is wrong
    monkeypatch.setattr(discord.utils, "utcnow", lambda: now() + timedelta(minutes=20))
    host, guest = world.player("host"), world.player("guest")
    await host.slash("new", computers=1)
    lobby, add = world.table(), world.table().id_of("Add computer")
    await tap_thrice(host, "Add computer", lobby)
    await world.wait(MINUTE)
    await host.forge(add, lobby)
    assert len((await world.stored()).table.computers) == 2
    await tap_thrice(host, "Remove computer", lobby)
    assert len((await world.stored()).table.computers) == 1

    before = len(panels(world))
    await tap_thrice(guest, "Join", lobby)
    assert len(panels(world)) == before + 1
    await guest.tap("Leave", world.table())
    assert "You're in" in (await guest.tap("Join", lobby)).text
    await tap_thrice(host, "Start", lobby)
    assert len(panels(world)) == before + 2  # the guest's two; the host's hand replaces a panel


async def test_an_offer_opens_one_thread(world):
    await world.start("first", computers=1)
    second = world.player("second")
    offer = await second.slash("new")
    thread = offer.id_of("Open in a thread")
    await tap_thrice(second, "Open in a thread", offer)
    await world.restart(MINUTE)
    await second.forge(thread, offer)
    assert (len(world.channel.threads), tables(world)) == (1, 2)


async def test_a_double_tap_opens_one_private_game(world):
    north = world.player("north")
    home = await north.slash("help")
    await tap_thrice(north, "Tutorial", home)
    await north.tap("Play solo", home)
    await tap_thrice(north, "Start", home)
    assert (tables(world), len(panels(world))) == (2, 3)
    north.panel = await north.slash("solo", computers=1)
    await world.play([north])
    await tap_thrice(north, "Rematch", north.panel)
    await north.tap("Review", north.panel)
    await tap_thrice(north, "Try it again", await north.tap("See the worst ›"))
    assert tables(world) == 5
    await world.wait(10)
    await north.tap("Start", home)
    assert tables(world) == 6


async def test_a_result_is_shared_once_and_with_its_own_days_figures(world):
    north, south = world.player("north"), world.player("south")
    await play_daily(world, south)
    await play_daily(world, north)
    yesterday, date = north.panel, world.env.now().date()
    await world.restart(DAY)
    await play_daily(world, north)
    await world.restart(6 * HOUR)

    board = await north.tap("Daily board", yesterday)
    await tap_thrice(north, "Share", yesterday)
    (shared,) = world.public()
    for message in (board, shared):
        assert f"Daily deal {date}" in message.text
        assert "streak of 1 day" in message.text
        assert not re.search("today|next deal", message.text, re.I)
    assert "south" in board.text
    assert "already shared" in (await north.tap("Share", board)).text


async def test_a_share_that_failed_can_be_tried_again(world):
    north = world.player("north")
    await play_daily(world, north)
    world.env.inject_error("POST", "/interactions/*", status=503, times=2)
    await north.tap("Share", north.panel)
    await world.wait(10)
    assert not (await north.tap("Share", north.panel)).private


async def test_whatever_is_final_says_its_cost_and_asks_first(world):
    moderator = world.player("moderator", manage_messages=True)
    _, south = await world.start(moderator, "south")
    unrated = await world.start(
        "east",
        world.player("west", manage_messages=True),
        channel=(thread := world.thread()),
        rated=False,
    )
    outsider = world.player("outsider", manage_messages=True)
    daily = world.player("daily")

    async def options(player, panel, label):
        return await player.tap(label, await player.tap("Options", panel))

    for question, cost in [
        (await south.slash("leave"), "you forfeit"),
        (await options(south, await south.hand(), "Leave"), "you forfeit"),
        (await moderator.slash("end"), "you forfeit"),
        (await outsider.slash("end"), "no winner and no replay"),
        (await unrated[0].slash("leave", thread), "take your seat"),
        (await unrated[1].slash("end", thread), "no winner and no replay"),
        (await options(daily, await daily.slash("daily"), "End game"), "no second try"),
    ]:
        assert cost in question.text
        assert question.yes
    assert world.sql("SELECT DISTINCT status FROM tables") == [("playing",)]
    assert world.sql("SELECT DISTINCT presence FROM seats") == [("here",)]
    assert "Nothing has changed" in (await outsider.tap("Cancel")).text
    assert "Keep" in (await daily.tap("Play on")).labels


async def test_a_yes_that_would_now_cost_more_asks_again(world):
    moderator = world.player("moderator", manage_messages=True)
    _, south = await world.start(moderator, "south")
    await south.slash("end")
    question = await moderator.tap("Vote to end", world.table())
    assert "last vote" in question.text
    await south.tap("Withdraw my vote", await south.tap("Options"))
    assert "you forfeit" in (await moderator.press(question.yes, question)).text
    assert (await world.stored()).table.open


@pytest.mark.parametrize("lobby", ["already open", "rematch", "thread offer"])
async def test_what_the_lobby_says_of_rating_is_what_happens(world, lobby):
    north, south = await world.start("north", "south")
    admin, place = world.player("admin", manage_guild=True, manage_messages=True), world.channel
    if lobby == "thread offer":
        offer = await north.slash("new")
    elif lobby == "rematch":
        await world.play([north, south])
    else:
        await admin.confirm("end")
        await north.slash("new")
        await south.slash("join")
        assert "Rated" in world.table().text
    await admin.tap("Unrated", await admin.slash("settings"))
    if lobby == "thread offer":
        await north.tap("Open in a thread", offer)
        (place,) = world.channel.threads
    elif lobby == "rematch":
        await north.tap("Rematch", north.panel)
        await south.tap("No thanks", world.alerts()[0])
    await south.slash("join", place)
    assert "2 of 5" in world.table(place).text
    assert "Rated" not in world.table(place).text
    await admin.tap("Rated")
    await north.tap("Start", world.table(place))
    assert not (await world.stored()).table.rated


async def test_a_repeated_new_opens_one_thread(world):
    host = world.player("host", manage_guild=True)
    await host.tap("In a thread", await host.slash("settings"))
    await host.slash("new")
    assert "arrived twice" in (await host.slash("new")).text
    assert len(world.channel.threads) == 1


async def test_leave_asks_again_once_it_would_end_the_game(world):
    north, south = await world.start("north", "south")
    question = await south.slash("leave")
    await north.confirm("leave")
    assert "End this game?" in (await south.press(question.yes, question)).text
    assert (await world.stored()).table.open


async def test_each_question_states_the_cost_for_whoever_is_asked(world):
    north, south = await playing(world, "north", "south")
    await world.wait(TURN + 1)
    await world.play([north, south], 2)
    assert "forfeit if the game ends now" in (await north.slash("end")).text
    assert "forfeit if the game ends now" not in (await south.slash("end")).text
    assert "it ends too" in (await south.slash("leave")).text
    await north.tap("Withdraw my vote", await north.tap("Options", await north.hand()))
    await south.confirm("leave")
    newcomer = world.player("newcomer")
    await newcomer.slash("join")
    assert "forfeit" not in (await newcomer.slash("leave")).text
