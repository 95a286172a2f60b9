"""Clocks, stand-ins, open seats, ending early, and alerts."""

import pytest

from bot.model import DAY, HOUR, MINUTE, Presence, Status
from tests.bot.world import running

TURN = 2 * MINUTE


async def playing(world, *names, **options):
    """Past keep or flip: the player on turn, and then the others."""
    players = await world.start(*names, **options)
    await world.play(players, len(players))
    mover = world.on_turn(players)
    return mover, *(player for player in players if player is not mover)


async def play_on_without(world, present, until):
    for _ in range(400):
        if until(await world.stored()):
            return
        if await world.play(present, 1):
            await world.wait(TURN)
    raise AssertionError("the game is stuck")


@pytest.mark.parametrize(("clock", "seconds"), [("blitz", 30), (None, TURN), ("daily", DAY)])
async def test_the_stand_in_moves_when_the_clock_runs_out(world, clock, seconds):
    await playing(world, "north", "east", "south", **({"clock": clock} if clock else {}))
    assert f"<t:{int((await world.stored()).table.deadline)}:R>" in world.table().text
    await world.wait(seconds - 10)
    assert world.moves == 3
    await world.wait(11)
    assert world.moves == 4


async def test_a_game_with_one_person_has_no_clock(world):
    await world.start("north", computers=2)
    await world.wait(DAY)
    assert (await world.stored()).table.deadline is None
    assert world.moves == 2
    assert not world.alerts()


async def test_a_move_just_before_the_deadline_is_the_only_move(world):
    mover, *_ = await playing(world, "north", "east", "south")
    move = await mover.choose()
    world.env.backend.advance_clock(
        (await world.stored()).table.deadline - world.env.now().timestamp()
    )
    mover.emit(move, mover.panel)  # in the very instant that the clock rings
    await world.wait(10)
    state = await world.stored()
    assert state.game.turn == 4
    assert state.movers[-1] == mover.id
    assert not any(seat.missed for seat in state.table.seats)


async def test_the_others_finish_when_the_host_goes_silent_and_leaves_the_server(world):
    host, guest = await world.start("host", "guest")
    world.guild.remove_member(host.actor)
    await play_on_without(world, [guest], lambda state: not state.table.open)
    state = await world.stored()
    assert state.table.status is Status.FINISHED
    assert (state.table.seats[0].presence, state.table.host) == (Presence.IDLE, guest.id)


async def test_after_two_misses_the_stand_in_keeps_the_seat_until_any_tap(world):
    silent, other = await world.start("silent", "other")
    await play_on_without(world, [other], lambda state: state.table.seats[0].missed == 1)
    assert (await world.stored()).table.seats[0].presence is Presence.HERE
    await play_on_without(world, [other], lambda state: state.table.seats[0].missed == 2)
    assert "stand-in is playing for silent" in world.table().text
    await silent.tap("Options", silent.panel)
    seat = (await world.stored()).table.seats[0]
    assert (seat.presence, seat.missed) == (Presence.HERE, 0)


async def test_handing_over_and_taking_the_seat_back(world):
    away, other = await world.start("away", "other")
    await away.tap("Options", away.panel)
    await away.tap("Step away")
    await world.play([other], 4)
    assert away.id not in (await world.stored()).movers
    assert "Take my seat back" in away.panel.labels
    await away.tap("Take my seat back")
    await world.play([away, other], 6)
    assert away.id in (await world.stored()).movers


async def test_a_day_with_everybody_away_pauses_after_few_messages(world):
    north, *_ = await world.start("north", "east", "south", computers=1)
    await world.wait(DAY)
    assert "Paused" in world.table().text
    assert len(world.requests("POST", "/channels/")) <= 9  # keep or flip, and two misses each
    assert not world.alerts()
    before = world.moves
    await north.hand()
    await play_on_without(world, [north], lambda state: state.game.turn > before + 3)
    await world.wait(8 * DAY)
    assert (await world.stored()).table.status is Status.EXPIRED


async def test_an_open_seat_goes_to_a_newcomer_but_nobody_sees_two_hands(world):
    north, east, south = await world.start("north", "east", "south")
    await north.confirm("leave")
    assert "**Keep**" not in (await north.forge("hand:1", north.panel)).text
    newcomer = world.player("newcomer")
    assert "**You** · 12 cards" in (await newcomer.tap("Take the open seat", world.table())).text
    await east.confirm("leave")
    assert "seen its cards" in (await north.slash("join")).text
    await newcomer.confirm("leave")
    await east.slash("join")
    await north.slash("join")
    state = await world.stored()
    assert [seat.person.id for seat in state.table.seats] == [north.id, east.id, south.id]
    assert state.table.people == 3
    assert "no open seat" in (await world.player("late").slash("join")).text


async def test_a_moderator_ends_a_game_and_a_bystander_cannot(world):
    north, _ = await world.start("north", "south")
    refusal = await world.player("bystander").slash("end")
    assert refusal.private
    assert "Only a moderator" in refusal.text
    await world.player("moderator", manage_messages=True).confirm("end")
    for message in (world.table(), north.panel):
        assert "ended early" in message.text
    assert "No game has been finished" in (await north.slash("export")).text


async def test_all_the_players_together_end_a_game(world):
    north, east, south = await world.start("north", "east", "south")
    await north.slash("end")
    await east.tap("Vote to end", world.table())
    await north.tap("Options")
    await north.tap("Withdraw my vote")
    await south.slash("end")
    assert (await world.stored()).table.open
    assert "last vote" in (await north.slash("end")).text
    assert (await world.stored()).table.open
    await north.tap("End game")
    assert (await world.stored()).table.status is Status.ENDED


async def test_end_asks_which_when_it_could_mean_two_games(world):
    await world.start("north", "south")
    moderator = world.player("moderator", manage_messages=True)
    await moderator.slash("solo")
    await moderator.slash("end")
    await moderator.tap("End my own game")
    assert world.sql("SELECT status FROM tables") == [("playing",), ("ended",)]


async def test_a_brisk_game_makes_no_noise_and_silence_gets_one_alert(world):
    players = await playing(world, "north", "east", "south")
    await world.play(players, 2)
    assert not world.requests("POST", "/channels/")
    mover = world.on_turn(players)
    await world.wait(16)
    (alert,) = world.alerts()
    assert f"<@{mover.id}>" in alert.text
    (request,) = world.requests("POST", "/channels/")
    assert request.json["allowed_mentions"]["users"] == [mover.id]

    await world.restart()
    await world.wait(30)
    assert len(world.requests("POST", "/channels/")) == 1
    mover.panel = await mover.tap("My hand", alert)
    await mover.move()
    assert not alert.exists


async def test_tapping_is_not_silence(world):
    mover, *_ = await playing(world, "north", "east", "south")
    for _ in range(6):
        await world.wait(5)
        await mover.press(mover.panel.ids("card")[0], mover.panel)
    assert not world.alerts()


@pytest.mark.parametrize("reason", ["daily clock", "no live panel", "always"])
async def test_alerts_that_come_at_once(world, reason):
    clock = "daily" if reason == "daily clock" else "live"
    players = await playing(world, "north", "east", "south", clock=clock)
    if reason == "always":
        for player in players:
            await player.slash("alerts")
            await player.tap("Always")
    if reason == "no live panel":
        await world.restart()
    await players[0].move()
    state = await world.stored()
    (alert,) = world.alerts()
    assert f"<@{state.table.seats[state.game.to_move[0]].person.id}>" in alert.text


async def test_never_means_never(world):
    north, south = world.player("north"), world.player("south")
    await north.slash("alerts", when="never")
    await world.start(north, south, clock="daily")
    await world.wait(HOUR)
    assert [f"<@{south.id}>" in alert.text for alert in world.alerts()] == [True]


async def test_leaving_and_rejoining_buys_no_time(tmp_path, seeded_deals):
    async with running(tmp_path, computer_pace=60) as world:
        mover, _ = await playing(world, "north", "south")
        await mover.confirm("leave")
        await mover.slash("join")
        assert world.moves == 3
