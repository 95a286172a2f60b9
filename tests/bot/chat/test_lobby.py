import pytest

from bot.model import DAY, MINUTE, Status


def seated(state):
    return [seat.level or seat.person.name for seat in state.table.seats]


async def test_the_lobby_buttons(world):
    host, guest, other = (world.player(name) for name in ("host", "guest", "other"))
    await host.slash("new")
    lobby = world.table()
    assert "Start" not in lobby.labels
    await guest.tap("Join", lobby)
    await other.tap("Join", lobby)
    await host.tap("Add computer", lobby)
    await host.tap("Normal A ▸", lobby)
    await host.tap("Add computer", lobby)
    await host.tap("Hard B ▸", lobby)
    assert seated(await world.stored()) == ["host", "guest", "other", "hard", "expert"]
    assert "five seats" in (await world.player("late").slash("join")).text

    await host.tap("Remove computer", lobby)
    await host.select("remove:1", str(other.id))
    await host.tap("Leave", lobby)
    state = await world.stored()
    assert (seated(state), state.table.host) == (["guest", "hard"], guest.id)
    await guest.tap("Leave", lobby)
    assert (await world.stored()).table.status is Status.ENDED
    assert lobby.labels == ["New table"]


async def test_only_the_host_or_a_moderator_runs_the_lobby(world):
    host, guest = world.player("host"), world.player("guest")
    await host.slash("new")
    assert "two players" in (await host.slash("start")).text
    await guest.slash("join")
    for refusal in (
        await guest.tap("Start", world.table()),
        await guest.tap("Add computer", world.table()),
    ):
        assert refusal.private
        assert "host or a moderator" in refusal.text
    assert (await world.stored()).table.status is Status.LOBBY
    await world.player("moderator", manage_messages=True).slash("start")
    assert (await world.stored()).table.status is Status.PLAYING


async def test_simultaneous_joins_and_flips_all_count(world):
    host, *guests = (world.player(name) for name in "abcd")
    host.panel = await host.slash("new")
    for guest in guests:
        guest.emit(world.table().id_of("Join"), world.table())
    await world.env.settle()
    assert "4 of 5" in world.table().text
    await host.slash("start")
    panels = {player: await player.hand() for player in (host, *guests)}
    for player, panel in panels.items():
        player.emit(panel.id_of("Flip"), panel)
    await world.env.settle()
    assert world.moves == 4
    assert not any("Keep or flip" in panel.text for panel in panels.values())


@pytest.mark.parametrize("where", ["channel", "thread", "forum post"])
async def test_a_second_game_is_offered_a_thread(world, where):
    home = world.guild.create_forum_channel("forum") if where == "forum post" else world.channel
    place = home if where == "channel" else world.thread(home)
    await world.start("first", channel=place, computers=1)
    second = world.player("second", channel=place)
    assert "already running" in (await second.slash("new", computers=2, clock="blitz")).text
    await second.tap("Open in a thread")
    thread = home.threads[-1]
    assert thread.id != place.id
    assert f"<#{thread.id}>" in second.last.text
    await second.tap("Start", world.table(thread))
    state = await world.stored()
    assert (state.table.channel_id, state.table.clock, len(state.table.seats)) == (
        thread.id,
        "blitz",
        3,
    )


async def test_only_a_first_lobby_offers_the_tutorial(world):
    host = world.player("host")
    lobby_panel = await host.slash("new", computers=1)
    assert "Keep" in (await host.tap("Tutorial")).labels
    assert "You're in" in lobby_panel.text
    await host.slash("leave")
    assert "Tutorial" not in (await host.slash("new")).labels


async def test_an_idle_lobby_expires(world):
    await world.player("host").slash("new")
    lobby = world.table()
    await world.wait(29 * MINUTE)
    assert "Join" in lobby.labels
    await world.wait(2 * MINUTE)
    assert "untouched" in lobby.text
    await world.player("next").slash("new")
    assert (await world.stored()).id == 2


async def test_one_persons_idle_game_gives_up_the_channel_and_goes_on(world):
    (idler,) = await world.start("idler", computers=1)
    other = world.player("other")
    assert "already running" in (await other.slash("new")).text
    await world.wait(16 * MINUTE)
    await other.slash("new")
    assert "other" in world.table().text
    await idler.slash("games")
    idler.panel = await idler.tap("Open")
    assert await world.play([idler])
    assert (await world.stored(1)).table.status is Status.FINISHED
    assert (await world.stored(2)).table.status is Status.LOBBY


async def test_an_untouched_game_without_a_clock_expires(world):
    await world.player("idler").slash("solo")
    await world.wait(6 * DAY)
    assert (await world.stored()).table.open
    await world.wait(DAY + 1)
    assert (await world.stored()).table.status is Status.EXPIRED


async def test_settings_need_manage_server_and_set_the_defaults(world):
    member, admin = world.player("member"), world.player("admin", manage_guild=True)
    assert "Manage Server" in (await member.slash("settings")).text
    assert "Manage Server" in (await member.forge("set_rated:0", member.last)).text
    await admin.slash("settings")
    await admin.select("set_clock", "daily")
    await admin.tap("In a thread")
    await admin.tap("Unrated")
    await world.restart()

    assert "unrated" in (await member.slash("new", rated=True)).text
    await member.slash("new")
    (thread,) = world.channel.threads
    await admin.tap("Join", world.table(thread))
    await member.tap("Start", world.table(thread))
    state = await world.stored()
    assert (state.table.clock, state.table.rated, state.table.status) == (
        "daily",
        False,
        Status.PLAYING,
    )


async def test_limits_on_open_tables(world, monkeypatch):
    monkeypatch.setattr("bot.services.opener.MOST_PER_PERSON", 2)
    monkeypatch.setattr("bot.services.opener.MOST_PER_SERVER", 3)
    keen, other = world.player("keen"), world.player("other")
    await keen.slash("solo")
    await keen.slash("solo")
    await other.slash("new")
    assert "limit of open games (2)" in (await keen.slash("join")).text
    assert "server is at its limit" in (await other.slash("solo")).text
    assert world.sql("SELECT count(*) FROM tables") == [(3,)]


async def test_too_many_taps_are_refused_for_a_minute(world, monkeypatch):
    monkeypatch.setattr("bot.chat.router.MOST_TAPS", 5)
    keen = world.player("keen")
    answers = [(await keen.slash("rules")).text for _ in range(6)]
    assert ["taps in a minute" in answer for answer in answers] == [False] * 5 + [True]
    assert "How to play" in (await world.player("other").slash("rules")).text
    await world.wait(MINUTE)
    assert "How to play" in (await keen.slash("rules")).text


async def test_a_lobby_where_people_wait_keeps_its_channel(world):
    await world.player("host").slash("new", clock="daily")
    await world.player("guest").slash("join")
    await world.wait(60 * MINUTE)
    assert "Join" in (await world.player("other").slash("new")).labels
    assert (await world.stored()).table.people == 2


async def test_a_leave_that_crosses_the_start_forfeits_nothing(world):
    host, guest = world.player("host"), world.player("guest")
    await host.slash("new")
    await guest.slash("join")
    leave = world.table().id_of("Leave")
    await host.slash("start")
    await guest.forge(leave, world.table())
    assert (await world.stored()).table.people == 2


async def test_leave_and_end_ask_before_they_cost_a_private_game(world):
    north = world.player("north")
    await north.slash("daily")
    for command in ("end", "leave"):
        assert "Daily deal" in (await north.slash(command)).text
        assert (await world.stored()).table.open
    await north.tap("End game")
    assert (await world.stored()).table.status is Status.ENDED
