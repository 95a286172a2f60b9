"""A player is charged only for time in which they could have moved."""

from datetime import timedelta

import discord
import pytest

from bot.model import COMPUTER, DAY, HOUR, MINUTE, Clock
from bot.services import computers
from engine import parse_move
from tests.bot.chat.test_absence import TURN, playing
from tests.bot.chat.test_daily import play_daily
from tests.bot.world import running


async def nobody_missed(world, moves):
    state = await world.stored()
    return state.game.turn == moves and not any(seat.missed for seat in state.table.seats)


@pytest.mark.parametrize("clock", ["blitz", "live"])
async def test_a_rest_outage_costs_no_turn_and_the_clock_then_goes_on(world, clock):
    await playing(world, "north", "east", "south", clock=clock)
    world.env.inject_error("*", "*", status=503, times=None)
    await world.wait(6 * MINUTE)
    world.env.backend.faults.pop()
    await world.wait(20)
    assert await nobody_missed(world, 3)
    deadline = (await world.stored()).table.deadline
    assert f"<t:{int(deadline)}:R>" in world.table().text
    await world.wait(Clock(clock).seconds)
    assert sum(seat.missed for seat in (await world.stored()).table.seats) == 1


async def test_an_outage_that_nobody_ran_into_is_given_back_too(world):
    north, south = world.player("north"), world.player("south")
    for player in (north, south):
        await player.slash("alerts", when="never")
    await playing(world, north, south)
    world.env.inject_error("*", "*", status=503, times=None)
    await world.wait(90)
    world.env.backend.faults.pop()
    await world.wait(90)
    assert await nobody_missed(world, 2)


async def test_a_long_outage_early_in_a_daily_turn_is_given_back(world):
    await playing(world, "north", "south", clock="daily")
    await world.wait(HOUR)
    world.env.inject_error("*", "*", status=503, times=None)
    await world.wait(HOUR)
    world.env.backend.faults.pop()
    await world.wait(DAY - 2 * HOUR + 55 * MINUTE)
    assert await nobody_missed(world, 2)
    await world.wait(20 * MINUTE)
    assert not await nobody_missed(world, 2)


@pytest.mark.parametrize("somebody_taps", [True, False])
async def test_clocks_stand_from_a_failed_answer_until_a_good_one(world, somebody_taps):
    mover, other = await playing(world, "north", "south")
    await world.wait(TURN - 10)
    world.env.inject_error("POST", "/interactions/*", status=503, times=None)
    mover.emit(mover.panel.ids("card")[0], mover.panel)
    await world.wait(6 * MINUTE)
    world.env.backend.faults.pop()
    assert await nobody_missed(world, 2)
    if somebody_taps:
        await other.hand()
    await world.wait(TURN if somebody_taps else 4 * MINUTE + TURN)
    assert not await nobody_missed(world, 2)


@pytest.mark.parametrize(("clock", "jump"), [("blitz", 100), ("live", HOUR), ("daily", 2 * DAY)])
@pytest.mark.parametrize("kind", ["suspend", "clock set forward"])
async def test_a_suspend_or_a_jump_of_the_clock_costs_no_turn(
    world, monkeypatch, kind, clock, jump
):
    mover, _ = await playing(world, "north", "south", clock=clock)
    if kind == "suspend":  # the timers are all overdue at once
        world.env.backend.advance_clock(jump)
    else:  # the timers know nothing of it
        now = discord.utils.utcnow
        monkeypatch.setattr(discord.utils, "utcnow", lambda: now() + timedelta(seconds=jump))
    await world.wait(20)
    await mover.hand()
    await world.wait(9)
    assert await nobody_missed(world, 2)


async def test_a_clock_set_back_stalls_no_computer(tmp_path, seeded_deals, monkeypatch):
    async with running(tmp_path, computer_pace=60) as world:
        (north,) = await world.start("north", computers=2)
        while north.on_turn:
            await north.move()
        before, now = world.moves, discord.utils.utcnow
        monkeypatch.setattr(discord.utils, "utcnow", lambda: now() - timedelta(hours=1))
        await world.wait(61)
        assert world.moves == before + 1


async def test_the_stand_in_finishes_a_turn_of_two_that_it_begins_with_a_scout(world, monkeypatch):
    choose = computers.choose

    async def scout_first(thinking, state, seat):
        scouted = state.game.history[-1][-1].seat == seat
        return await choose(thinking, state, seat) if scouted else parse_move("scout left 1")

    mover, silent = await playing(world, "north", "south")
    await mover.move()
    monkeypatch.setattr(computers, "choose", scout_first)
    await world.wait(TURN + 20)
    state = await world.stored()
    seat = state.table.seats[state.table.seat_of(silent.id)]
    assert state.movers[3:] == (COMPUTER, COMPUTER)
    assert (seat.missed, seat.forfeit) == (1, None)
    assert [f"<@{mover.id}>" in alert.text for alert in world.alerts()] == [True]


async def test_the_table_and_the_player_are_told_of_a_miss(world):
    late, *others = await playing(world, "north", "east", "south")
    await world.wait(TURN + 1)
    for message in (world.table(), late.panel, others[0].panel):
        own = message is late.panel
        assert ("Your time ran out" if own else f"ran out for {late.name}") in message.text
        mover = "Your stand-in" if own else f"The stand-in for {late.name}"
        assert f"**{mover}** showed" in message.text
    assert "Miss the next turn too, and a stand-in takes over and you forfeit" in late.panel.text
    assert "Your time ran out" not in others[0].panel.text

    await world.play(others, 2)
    await world.wait(16)
    (alert,) = world.alerts()
    assert "you forfeit" in alert.text
    await late.move()
    assert "Time ran out" not in world.table().text + late.panel.text


async def test_an_alert_is_corrected_after_downtime_and_removed_by_a_pause(world):
    players = await playing(world, "north", "south")
    await world.wait(16)
    (alert,) = world.alerts()
    await world.restart(10 * MINUTE)
    await world.wait(1)
    assert f"<t:{int((await world.stored()).table.deadline)}:R>" in alert.text
    assert len(world.requests("POST", "/channels/")) == 1
    for player in reversed(players):
        await player.slash("away")
    assert "Paused" in world.table().text
    assert not world.alerts()


@pytest.mark.parametrize("how", ["stopped", "gateway", "rest"])
async def test_a_lobby_gets_the_time_back(world, how):
    await world.player("host").slash("new")
    await world.wait(20 * MINUTE + 1)
    if how == "stopped":
        await world.restart(11 * MINUTE, crash=False)
    elif how == "gateway":
        with world.env.time_context():
            await world.client.on_shard_disconnect(0)
        await world.wait(11 * MINUTE)
        with world.env.time_context():
            await world.client.on_shard_resumed(0)
    else:
        world.env.inject_error("*", "*", status=503, times=None)
        await world.wait(11 * MINUTE)
        world.env.backend.faults.pop()
    await world.wait(9 * MINUTE)
    assert f"<t:{int((await world.stored()).table.expires_at)}:R>" in world.table().text
    await world.wait(2 * MINUTE)
    assert "untouched" in world.table().text


async def test_a_brief_loss_of_the_gateway_disturbs_no_idle_table(world):
    await world.start("north", computers=1)
    await world.wait(50 * MINUTE)
    since = len(world.env.http_requests)
    with world.env.time_context():
        await world.client.on_shard_disconnect(0)
    await world.wait(6)
    with world.env.time_context():
        await world.client.on_shard_resumed(0)
    await world.wait(1)
    assert {request.method for request in world.env.http_requests[since:]} == {"GET"}


async def test_a_daily_try_begun_before_midnight_has_an_hour_more(world):
    north, south = world.player("north"), world.player("south")
    await play_daily(world, north)
    await world.wait(DAY)
    await play_daily(world, south)
    await world.wait(DAY - world.env.now().timestamp() % DAY - 3 * MINUTE)
    panel = await north.slash("daily")
    table = (await world.stored()).table
    assert f"<t:{(table.day + 1) * DAY + HOUR}:R>" in panel.text

    await world.restart(30 * MINUTE)
    assert "stays secret" in (await south.slash("replay")).text
    assert "in a row: **1**" in (await north.slash("stats")).text.split("Daily deals")[1]
    assert (await play_daily(world, north)).id == table.id
    assert "streak of 2 days" in (await north.tap("Daily board", north.panel)).text
    assert "Keep" in (await north.slash("daily")).labels
