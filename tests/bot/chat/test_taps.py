"""Stale, doubled, forged and illegal taps and commands."""

import asyncio
import gc
import re
import time

import discord
import pytest

from bot.model import DAY, MINUTE, Status
from bot.services import computers
from bot.services.thinking import ThinkingPool
from bot.tables.seating import with_seat
from engine import Game, ai
from tests.bot.prepared import dealt


async def prepared(world, monkeypatch, *fronts, **options):
    """Three people with those cards at the front of their hands, and the first to show."""
    monkeypatch.setattr(Game, "deal", lambda players, rounds: dealt(players, *fronts))
    players = await world.start("first", "second", "third", **options)
    for player in players:
        await player.tap("Keep", player.panel)
    return players


async def test_scout_the_7_from_5_6_7_and_show_6_7(world, monkeypatch):
    first, second, _ = await prepared(world, monkeypatch, "5/1 6/1 7/1", "6/2 1/2")
    await first.tap("5₁", first.panel)
    await first.tap("Show 5·6·7")
    await second.tap("7₁", second.panel)
    await second.tap("6 [7] 1")
    assert world.moves == 4  # nothing is spent on the way
    await second.tap("Scout & show 6·7")
    game = (await world.stored()).game
    assert (game.captured, game.chips) == ((0, 2, 0), (1, 0, 0))


async def test_a_lone_3_does_not_beat_the_8_that_a_scout_left(world, monkeypatch):
    first, second, _ = await prepared(world, monkeypatch, "8/1 9/1", "3/1")
    await first.slash("play", move="show 1-2")
    refusal = await second.slash("play", move="scout right 2 show 1")
    assert refusal.private
    assert "3 does not beat 8" in refusal.text
    assert world.moves == 4


async def test_two_scouts_of_a_pair_end_the_round(world, monkeypatch):
    first, second, third = await prepared(world, monkeypatch, "9/1 9/2")
    await first.slash("play", move="show 1-2")
    await second.slash("play", move="scout left 1")
    await third.slash("play", move="Scout 9 and end the round — scout left 1")
    assert (
        "**first +2** · total 2\n-# 0 captured + 2 chips; hand of 10 is free" in world.table().text
    )


async def test_refused_moves_say_why(world, monkeypatch):
    first, second, _ = await prepared(world, monkeypatch, "4/1 4/2", "5/1 6/1 9/1")
    assert "table is empty" in (await first.slash("play", move="scout left 1")).text
    await first.slash("play", move="show 1-2")
    for player, move, why in [
        (first, "show 1", "not your turn"),
        (second, "show 1-2", "5·6 does not beat 4·4: equal numbers beat a run"),
        (second, "show 3", "fewer cards"),
        (second, "show 2-3", "not a set"),
        (second, "show 40", "no cards there"),
        (second, "flip", "kept or flipped"),
        (second, "@everyone", "can't read that move"),
        (world.player("bystander"), "show 1", "not in this game"),
    ]:
        refusal = await player.slash("play", move=move)
        assert refusal.private
        assert why in refusal.text
    assert world.moves == 4


async def test_the_clock_undoes_the_scout_half_of_a_scout_and_show(world, monkeypatch):
    first, second, _ = await prepared(world, monkeypatch, "1/2", "9/1 9/2 9/3")
    await first.slash("play", move="show 1")
    await second.tap("2₁ ↻", second.panel)
    await second.tap("[2] 9")
    half = second.panel.ids("move")[-1]
    await world.wait(2 * MINUTE + 1)
    state = await world.stored()
    assert (state.game.turn, state.movers[-1]) == (5, 0)
    assert "moved on" in (await second.forge(half, second.panel)).text
    assert (await world.stored()).game == state.game


async def test_a_double_tap_two_devices_and_last_rounds_panel_make_one_move(world):
    players = await world.start("north", "south")
    await world.play(players, 2)
    mover = world.on_turn(players)
    phone = mover.panel
    await world.restart()  # after which the older panel cannot be deleted
    desktop = mover.panel = await mover.hand()
    move = await mover.choose()
    records = [mover.emit(move, panel) for panel in (desktop, desktop, phone)]
    await world.env.settle()
    assert world.moves == 3
    assert all(record.responded for record in records)
    assert not any(message.ids("move") for message in mover.private())

    for player in players:
        await player.hand()
    while not (await world.stored()).game.results:
        await world.play(players, 1)
    before = world.moves
    assert "Keep" in (await mover.forge(move, phone)).labels
    assert world.moves == before


@pytest.mark.parametrize("age", [16 * MINUTE, 2 * DAY])
async def test_an_old_panel_still_works(world, age):
    north, south = await world.start("north", "south", clock="daily")
    await north.tap("Keep", north.panel)
    await world.wait(age / 2)
    await south.hand()
    await world.wait(age / 2)
    assert "Not updating" in north.panel.text
    await south.hand()
    while south.on_turn:
        await south.move()
    await north.press(north.panel.buttons[0]["custom_id"], north.panel)
    assert "Not updating" not in north.panel.text
    before = world.moves
    await world.play([north, south], 3)
    assert world.moves == before + 3


async def test_somebody_elses_button_changes_nothing(world):
    north, south = await world.start("north", "south")
    bystander = world.player("bystander")
    keep, before = north.panel.id_of("Keep"), north.panel.text
    for intruder in (south, bystander):
        for message in (north.panel, world.table()):
            answer = await intruder.forge(keep, message)
            assert answer.private
            assert answer.id != north.panel.id
        await intruder.forge("leave:1", north.panel)
    assert world.moves == 0
    assert north.panel.text == before
    assert (await world.stored()).table.people == 2


async def test_a_panel_button_on_the_public_table_does_not_put_a_hand_there(world):
    north, _ = await world.start("north", "south")
    before = world.table().text
    for custom_id in ("hand:1", "pick:1:0:0:0.0.0.0.0.0", "options:1"):
        assert (await north.forge(custom_id, world.table())).private
    assert world.table().text == before


async def test_forged_ids_get_an_answer_and_change_nothing(world):
    players = await world.start("north", "south")
    await world.play(players, 2)
    mover, before = world.on_turn(players), await world.stored()
    at = mover.panel.ids("card")[0].split(":")[1:4]
    at = ":".join(at)
    for custom_id in [
        *("", "nonsense", "hand:", "hand:-1", "hand:99", f"hand:{2**64}", "hand:1:1", "move:1"),
        *(f"move:{at}:show 30", f"move:{at}:scout left 1", f"move:{at}:'; DROP TABLE moves"),
        *(f"pick:{at}:9.9.9.9.9.9", f"pick:{at}:1.2", f"card:{at}:0.0.0.50.3.0:0"),
        *(f"card:{at}:0.0.0.0.0.0:{10**18}", f"history:0:{10**18}", "level:1:0:godlike"),
        *("replay:1", "export:1", "review:1", "retry:1:0", "decision:1:0:0", "share:1"),
        *("rematch:1", "start:1", "solo:0", f"solo:{10**18}", "alerts:loudly", "thread:x:live:1"),
    ]:
        answer = await mover.forge(custom_id, mover.panel)
        assert answer.private
        assert "went wrong" not in answer.text, custom_id
    assert await world.stored() == before


async def test_a_moderators_power_stays_in_their_own_channel(world):
    await world.start("north", "south")
    guild = world.env.create_guild("elsewhere")
    outsider = world.player(
        "outsider", guild=guild, channel=guild.create_text_channel("c"), manage_messages=True
    )
    await outsider.slash("help")
    for custom_id in ("end:1", "join:1", "hand:1", "remove:1:1"):
        assert "not in this game" in (await outsider.forge(custom_id, outsider.last)).text
    assert (await world.stored()).table.status is Status.PLAYING


async def test_one_person_at_two_tables(world):
    other = world.guild.create_text_channel("other")
    both = world.player("both")
    await world.start(both, "north")
    first = both.panel
    await world.start(both, "south", channel=other)
    assert f"Table 1 in <#{world.channel.id}>" in first.text
    assert f"Table 2 in <#{other.id}>" in both.panel.text
    await both.tap("Flip", first)
    await both.slash("play", other, move="keep")
    assert world.sql("SELECT table_id, move FROM moves") == [(1, "flip"), (2, "keep")]


async def test_games_lists_those_that_wait_for_you_first(world):
    north, _ = await world.start("north", "south")
    await north.slash("solo")
    await north.slash("play", move="keep")  # here, that means the channel's game
    listing = await north.slash("games")
    assert listing.ids("open") == ["open:2", "open:1"]
    assert "Solo table 2" in (await north.tap("Open")).text


async def test_an_unexpected_error_is_answered(world, monkeypatch, caplog):
    north, _ = await world.start("north", "south")
    monkeypatch.setattr("bot.tables.turns.play", lambda *_, **__: 1 / 0)
    answer = await north.tap("Keep", north.panel)
    assert answer.private
    assert "went wrong" in answer.text
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


@pytest.mark.parametrize("by", ["button", "command"])
async def test_a_stalled_database_does_not_cost_the_acknowledgement(world, monkeypatch, by):
    north, _ = await world.start("north", "south")
    database, write = world.client.services.database, world.client.services.database.write

    async def stalled(*statements):
        await asyncio.sleep(3.2)
        await write(*statements)

    monkeypatch.setattr(database, "write", stalled)
    await (north.tap("Keep", north.panel) if by == "button" else north.slash("play", move="keep"))
    assert world.moves == 1
    assert north.last.private
    assert "waiting for south" in north.last.text


@pytest.mark.parametrize("fault", ["stalls", "fails"])
async def test_normal_moves_for_a_computer_that_stalls_or_fails(world, monkeypatch, caplog, fault):
    make_player = ai.make_player

    def faulty(level, seed):
        if level == "expert":
            time.sleep(0.3 if fault == "stalls" else 1 / 0)
        return make_player("normal", seed)

    monkeypatch.setattr(ai, "make_player", faulty)
    monkeypatch.setattr("bot.services.computers.THINKING_TIMEOUT", 0.05)
    north = world.player("north")
    assert "Keep" in (await north.slash("solo", computers=1, level="expert")).labels
    assert world.moves == 1
    if fault == "stalls":  # SimCord stops the clock while a thread works, so ask from outside it
        state = await world.stored()
        state = state.with_table(with_seat(state.table, 0, level="expert"))
        assert await computers.choose(ThinkingPool(), state, 0) in state.game.legal_moves(0)
    assert "expert failed" in caplog.text
    assert "so normal moves" in caplog.text


@pytest.mark.parametrize(
    "name", ["@everyone", "`_*~||", "# big", "[a](https://b.c)", "<@1>", "界" * 32, "a\u202eb\nc"]
)
async def test_names_stay_text(world, name):
    host, _ = await world.start("host", name)
    for message in (world.table(), host.panel):
        assert not re.search(rf"(?<!\\){re.escape(name)}", message.text)
        assert not (message.stored.ping_user_ids or message.stored.mention_everyone)
        assert "://" not in message.text
    assert len(world.table().text.splitlines()[-2]) < 40  # the name, above its figures


async def test_an_answered_tap_is_freed_without_a_garbage_collection(world):
    def interactions():
        return sum(type(each) is discord.Interaction for each in gc.get_objects())

    north, _ = await world.start("north", "south")
    gc.collect()
    before = interactions()
    for _ in range(5):
        await north.tap("Options", north.panel)
        await north.tap("Back", north.panel)
        assert "No game has been finished" in (await north.slash("export")).text
    assert interactions() <= before + 1
