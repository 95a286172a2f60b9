"""From "anyone for a game?" to playing: late guests, absent hosts, friends, roles and rematches."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.model import DAY, HOUR, MINUTE, Status
from bot.services.calls import MOST_UNANSWERED
from tests.bot.chat.test_once import tap_thrice


def pings(world, player):
    """Every message that has notified them, deleted or not."""
    bodies = [(r.json or {}) for r in world.env.http_requests if r.method == "POST"]
    allowed = [(body.get("data") or body).get("allowed_mentions") or {} for body in bodies]
    return sum(str(player.id) in map(str, each.get("users") or ()) for each in allowed)


async def lobby_with(world, *names, **options):
    host, *guests = players = [world.player(name) for name in names]
    host.panel = await host.slash("new", **options)
    for guest in guests:
        guest.panel = await guest.tap("Join", world.table())
    return players


async def test_a_guest_who_comes_20_minutes_late_has_the_host_called_once(world):
    (host,) = await lobby_with(world, "host")
    await world.wait(20 * MINUTE)
    guest = world.player("guest")
    for label in ("Join", "Leave", "Join"):
        await guest.tap(label, world.table())
    await world.restart()
    await world.player("third").tap("Join", world.table())
    await world.wait(MINUTE)
    (call,) = world.alerts()
    assert (pings(world, host), call.text) == (
        1,
        f"<@{host.id}>, somebody has joined. You can start.",
    )
    assert "Keep" in (await host.tap("Start", call)).labels
    assert not call.exists
    await world.wait(16)
    assert pings(world, guest) == 1  # who was not watching the start


async def test_a_host_who_is_watching_or_wants_no_mentions_is_not_called(world):
    host, _ = await lobby_with(world, "host", "guest")
    await world.wait(20)
    assert not world.alerts()
    await host.slash("alerts", when="never")
    await world.wait(MINUTE)
    assert not world.alerts()


async def test_a_host_who_never_returns_blocks_nobody_whatever_else_goes_on(world):
    host, guest = await lobby_with(world, "host", "guest")
    restless = world.player("restless")
    assert "Only the host" in (await guest.tap("Start", world.table())).text
    for label in ("Join", "Leave", "Join", "Leave"):
        await world.wait(44)
        await restless.tap(label, world.table())
    await world.wait(10)
    assert "💤 host (away)\n👑 **guest** is hosting" in world.table().text
    await world.restart()
    await restless.tap("Join", world.table())
    assert (pings(world, guest), "the host now" in world.alerts()[-1].text) == (1, True)
    await guest.tap("Start", world.table())
    assert (await world.stored()).table.status is Status.PLAYING
    assert pings(world, host) <= 2


async def test_the_role_passes_on_until_it_finds_somebody_and_a_host_can_come_back(world):
    host, _, third = await lobby_with(world, "host", "second", "third")
    await world.wait(2 * MINUTE)
    await host.tap("Add computer", world.table())
    await world.wait(2 * MINUTE)
    assert (await world.stored()).table.host == host.id
    await world.wait(5 * MINUTE)
    assert (await world.stored()).table.host == third.id
    await host.tap("Start", world.table())
    state = await world.stored()
    assert (state.table.status, state.table.present) == (Status.PLAYING, 3)


async def test_a_lobby_that_all_have_walked_away_from_gives_up_its_channel(world):
    await lobby_with(world, "host", "guest")
    await world.wait(16 * MINUTE)
    assert "You're in" in (await world.player("newcomer").slash("new")).text


async def test_named_friends_are_called_once_and_their_seats_are_held_for_ten_minutes(world):
    host, east, west = (world.player(name) for name in ("host", "east", "west"))
    friends = {"friend": east.actor, "friend_2": west.actor, "friend_3": east.actor}
    await host.slash("new", computers=2, **friends)
    (call,) = world.alerts()
    stranger = world.player("stranger")
    assert "taken or held" in (await stranger.tap("Join", world.table())).text
    assert "You're in" in (await east.tap("Join", call)).text
    assert "Start without west?" in (await host.tap("Start", world.table())).text
    await world.restart(HOUR)  # which costs them none of their time
    assert "west has a seat waiting" in world.table().text
    assert pings(world, east) == 1
    await world.wait(10 * MINUTE + 1)
    assert "You're in" in (await stranger.tap("Join", world.table())).text
    assert pings(world, west) == 1


async def test_too_many_friends_are_refused_before_anybody_is_called(world):
    host, east = world.player("host"), world.player("east")
    assert "five seats" in (await host.slash("new", computers=4, friend=east.actor)).text
    assert not world.public()


async def test_nobody_can_be_mentioned_over_and_over(world):
    pest, victim = world.player("pest"), world.player("victim")

    async def pester():
        await pest.slash("new", friend=victim.actor)
        await pest.slash("end")
        return pings(world, victim)

    assert [await pester() for _ in range(3)] == [1, 1, 1]
    for _ in range(5):
        await world.restart(HOUR + 1)
        await pester()
    assert pings(world, victim) == MOST_UNANSWERED
    await world.wait(DAY)
    await victim.slash("alerts", when="never")
    assert await pester() == MOST_UNANSWERED
    await victim.slash("alerts", when="idle")
    assert await pester() == MOST_UNANSWERED + 1


async def test_erasing_frees_a_held_seat_and_forgets_the_call(world):
    host, east = world.player("host"), world.player("east")
    await host.slash("new", friend=east.actor)
    await east.tap("Erase my data", await east.slash("privacy"))
    await east.tap("Erase everything")
    assert "1 of 5" in world.table().text
    assert not world.sql("SELECT * FROM unanswered_calls")


async def test_a_role_is_off_by_default_and_is_called_at_most_once_an_hour(world):
    admin = world.player("admin", manage_guild=True)
    role = world.guild.create_role("players", mentionable=True)
    quiet = world.guild.create_role("staff")
    await world.env.settle()
    _, guest = await lobby_with(world, "host", "guest")
    assert "Call for players" not in world.table().labels
    settings = await admin.slash("settings")
    for unfit in (quiet.id, world.guild.id):
        assert "Choose a role" in (await admin.forge(f"set_role:{unfit}", settings)).text
    assert "Manage Server" in (await guest.forge(f"set_role:{role.id}", guest.panel)).text
    await admin.actor.select(settings.message, [role], custom_id="set_role")

    other = world.guild.create_text_channel("other")
    await admin.slash("new", other, clock="daily")
    lobby = world.table(other)
    assert "Only the host" in (await guest.tap("Call for players", lobby)).text
    await tap_thrice(admin, "Call for players", lobby)
    await world.restart(30 * MINUTE)
    assert "Minutes left: 30" in (await admin.tap("Call for players", lobby)).text
    (call,) = world.alerts(other)
    assert list(call.stored.ping_role_ids) == [role.id]
    await world.wait(31 * MINUTE)
    await admin.tap("Call for players", lobby)
    await admin.tap("Call no role", await admin.slash("settings"))
    await world.wait(2 * HOUR)
    assert "no role to call" in (await admin.tap("Call for players", lobby)).text
    assert len(world.alerts(other)) == 2


async def test_join_lists_only_the_tables_with_room_that_the_person_can_see(world):
    insider = world.player("insider", administrator=True)
    hidden = discord.PermissionOverwrite(view_channel=False)
    secret = world.guild.create_text_channel(
        "secret", overwrites={world.guild.default_role: hidden}
    )
    seen, full, under_way = (world.guild.create_text_channel(name) for name in "abc")
    private, public, below_secret = world.thread(type=12), world.thread(), world.thread(secret)
    await world.env.settle()
    world.env.backend.set_overwrite(secret.id, bot_may_view(world))
    for place in (secret, seen, private, public, below_secret):
        await insider.slash("new", place)
    await insider.slash("new", full, computers=4)
    _, _, leaver = await world.start("x", "y", "z", channel=under_way)
    await leaver.confirm("leave")
    assert len(world.sql("SELECT * FROM tables")) >= 6

    listing = (await world.player("outsider").slash("join")).text
    places = (seen, public, under_way, secret, private, below_secret, full)
    assert [f"<#{place.id}>" in listing for place in places] == [True] * 3 + [False] * 4
    assert f"<#{secret.id}>" in (await insider.slash("join")).text


def bot_may_view(world):
    view = discord.Permissions(view_channel=True).value
    return Overwrite(world.env.backend.bot_user.id, OverwriteType.MEMBER, allow=view)


@pytest.mark.parametrize("started", [False, True])
async def test_someone_with_no_room_opens_another_or_is_called_for_the_next(world, started):
    (host,) = await lobby_with(world, "host", computers=4)
    if started:
        await host.slash("start")
    late, patient = world.player("late"), world.player("patient")
    await late.tap("Open in a thread", await late.slash("join"))
    assert len(world.channel.threads) == 1
    await patient.tap("Call me for the next game", await patient.slash("join"))
    await world.restart()
    await (host.confirm("end") if started else host.slash("end"))
    for _ in range(2):
        await host.slash("new")
        await host.slash("end")
    assert pings(world, patient) == 1


async def test_someone_who_is_removed_stays_out_of_that_table(world):
    host, pest, guest = await lobby_with(world, "host", "pest", "guest")
    await host.select("remove:1", str(pest.id), world.table())
    await world.restart()
    assert "removed" in (await pest.tap("Join", world.table())).text
    await host.slash("start")
    await guest.confirm("leave")
    assert "removed" in (await pest.tap("Take the open seat", world.table())).text
    await host.confirm("end")
    await host.slash("new")
    assert "You're in" in (await pest.tap("Join", world.table())).text


async def test_three_friends_rematch_after_a_thread_game_with_a_restart_in_between(world):
    thread = world.thread()
    options = {"computers": 1, "level": "easy", "clock": "blitz", "rounds": 1}
    north, east, south = await world.finish("north", "east", "south", channel=thread, **options)
    result, before = world.table(thread), await world.stored()
    bystander = world.player("bystander")
    assert "that game's players" in (await bystander.tap("Rematch", result)).text

    in_the_parent = await east.slash("help", world.channel)
    await east.forge("rematch:1", in_the_parent)
    assert not world.public()
    (call,) = world.alerts(thread)
    assert call.text.startswith(f"<@{north.id}> <@{south.id}>: east asks for a rematch.")
    assert "Start without north and south?" in (await east.slash("start", thread)).text
    await north.tap("Rematch", result)
    await world.restart(MINUTE)
    assert (await world.stored()).table.status is Status.LOBBY
    assert "Keep" in (await south.tap("Join", call)).labels

    state = await world.stored()
    assert (state.table.channel_id, state.table.clock, state.game.rounds) == (thread.id, "blitz", 1)
    assert [(s.person, s.level) for s in state.table.seats] == [
        (s.person, s.level) for s in before.table.seats
    ]
    assert "Keep" in (await east.tap("Rematch", result)).labels
    assert len(world.sql("SELECT * FROM tables")) == 2


async def test_starting_a_rematch_without_someone_is_a_choice(world):
    north, east, south = await world.finish("north", "east", "south", rounds=1)
    result = world.table()
    records = [player.emit("rematch:1", result) for player in (north, east)]  # at the same moment
    await world.env.settle()
    assert all(record.responded for record in records)
    await south.tap("No thanks", world.alerts()[0])
    state = await world.stored()
    assert (state.table.number, state.table.status, state.table.people) == (2, Status.LOBBY, 2)
    await (north if state.table.host == north.id else east).slash("start")
    assert (await world.stored()).game.players == 2


async def test_a_rematch_joins_no_unrelated_lobby(world):
    north, east = await world.finish("north", "east", rounds=1)
    result = world.table()
    await world.player("stranger").slash("new")
    assert "Another game has taken" in (await north.tap("Rematch", result)).text
    await north.tap("Rematch in a thread")
    assert "Keep" in (await east.tap("Rematch", result)).labels
    assert (await world.stored()).table.channel_id == world.channel.threads[0].id
    assert (await world.stored(2)).table.people == 1


async def test_a_rematch_with_only_computers_starts_at_once(world):
    (north,) = await world.finish("north", computers=1, rounds=1)
    assert "Keep" in (await north.tap("Rematch", world.table())).labels
    assert "My hand" in world.table().labels


async def test_a_seat_that_is_held_for_hours_does_not_hold_the_channel(world):
    await world.player("host").slash("new", clock="daily", friend=world.player("east").actor)
    await world.wait(16 * MINUTE)
    assert "You're in" in (await world.player("newcomer").slash("new")).text


async def test_a_hold_follows_a_change_of_clock(world):
    host = world.player("host")
    await host.slash("new", friend=world.player("east").actor)
    assert "two players" in (await host.tap("Start", world.table())).text
    await host.forge(
        "table_clock:1:daily", await host.tap("Length, clock and rating", world.table())
    )
    await world.wait(HOUR)
    assert "east has a seat waiting" in world.table().text


async def test_a_friend_finds_the_full_table_that_holds_their_seat(world):
    host, east, thread = world.player("host"), world.player("east"), world.thread()
    await host.slash("new", thread, computers=3, friend=east.actor)
    assert f"<#{thread.id}>" in (await east.slash("join")).text
    assert f"<#{thread.id}>" not in (await world.player("stranger").slash("join")).text
    assert "You're in" in (await east.tap("Join", await east.slash("new", thread))).text


async def test_a_friend_who_came_late_is_called_again_and_a_host_hears_who_was_not(world):
    host, east, west = (world.player(name) for name in ("host", "east", "west"))
    friends = {"friend": east.actor, "friend_2": west.actor}
    await host.slash("new", **friends)
    await world.wait(11 * MINUTE)
    await east.slash("join")
    await host.slash("end")
    assert "not mentioned west," in (await host.slash("new", **friends)).text
    assert (pings(world, east), pings(world, west)) == (2, 1)


async def test_the_next_game_may_be_in_another_public_thread_but_not_a_private_one(world):
    host, patient = world.player("host", administrator=True), world.player("patient")
    first, private, second = world.thread(), world.thread(type=12), world.thread()
    await host.slash("new", first, computers=4)
    await patient.tap("Call me for the next game", await patient.slash("join", first))
    await host.slash("new", private)
    assert pings(world, patient) == 0
    await host.slash("new", second)
    assert pings(world, patient) == 1


async def test_a_rematch_that_began_without_someone_offers_them_more(world):
    north, east = await world.finish("north", "east", computers=1, rounds=1)
    result = world.table()
    await north.tap("Rematch", result)
    await north.tap("Start without them", await north.slash("start"))
    assert "Call me for the next game" in (await east.tap("Rematch", result)).labels
