"""Restarts, and what Discord and the disk do wrong."""

import stat

import pytest
from simcord.http.client import FakeWebhookAdapter

from bot.model import DAY, HOUR, MINUTE, Status
from tests.bot.world import running


def says_the_same_as(message, state):
    return f"Round {state.game.round + 1} of" in message.text and all(
        f"-# {size} card" in message.text for size in state.game.hand_sizes
    )


@pytest.mark.parametrize("crash", [True, False])
@pytest.mark.parametrize("moment", ["flip", "half a scout", "between rounds"])
async def test_downtime_loses_nothing_and_costs_nobody_their_turn(world, moment, crash):
    players = await world.start("north", "east", "south")
    await world.play(players, 1 if moment == "flip" else 4)
    while moment == "between rounds" and not (await world.stored()).game.results:
        await world.play(players, 1)
    mover = world.on_turn(players)
    if moment == "half a scout":
        await mover.press(mover.panel.ids("pick")[0], mover.panel)
        await mover.press(mover.panel.ids("pick")[0], mover.panel)
    before = await world.stored()
    await world.wait(MINUTE)

    back_at = world.env.now().timestamp() + 3 * HOUR
    await world.restart(3 * HOUR, crash=crash)
    state = await world.stored()
    left = state.table.deadline - back_at
    assert left == pytest.approx(2 * MINUTE if crash else MINUTE, abs=2)
    assert f"<t:{int(state.table.deadline)}:R>" in world.table().text
    assert state.game == before.game
    await mover.move()
    assert (await world.stored()).movers == (*before.movers, mover.id)


async def test_a_computer_that_was_thinking_moves_after_a_restart(tmp_path, seeded_deals):
    async with running(tmp_path, computer_pace=60) as world:
        (north,) = await world.start("north", computers=2)
        while north.on_turn:
            await north.move()
        before = world.moves
        await world.restart(computer_pace=0)
        await world.wait(61)
        assert world.moves > before
        await north.tap("Refresh", north.panel)
        assert north.on_turn


async def test_a_lost_gateway_connection_is_downtime_too(world):
    await world.start("north", "south")
    with world.env.time_context():
        await world.client.on_shard_disconnect(0)
    await world.wait(10 * MINUTE)
    with world.env.time_context():
        await world.client.on_shard_resumed(0)
    await world.wait(100)
    assert world.moves == 0
    await world.wait(30)
    assert world.moves >= 2


async def test_a_buried_table_and_a_dismissed_panel_come_back(world):
    north, south = await world.start("north", "south")
    buried = world.table()
    for _ in range(100):
        world.env.backend.create_message(world.channel.id, south.id, "chat")
    world.env.backend.delete_message(world.channel.id, north.panel.id)
    await south.tap("Keep", south.panel)
    north.panel = await north.tap("My hand", world.table())
    assert "Keep" in north.panel.labels

    table = await north.slash("table")
    assert not table.private
    assert world.table().id == table.id
    assert not buried.exists


async def test_a_buried_table_moves_down_between_rounds(world):
    players = await world.start("north", "south")
    await world.play(players, 3)
    buried = world.table()
    for _ in range(10):
        await players[0].actor.send(world.channel, "chat")
    while not (await world.stored()).game.results:
        assert buried.exists
        await world.play(players, 1)
    assert not buried.exists
    assert len(world.public()) == 1


@pytest.mark.parametrize("noticed", [True, False])
async def test_a_deleted_table_is_posted_again_once(world, noticed):
    players = await world.start("north", "south")
    if noticed:
        world.env.backend.delete_message(world.channel.id, world.table().id)
        await world.env.settle()
    else:
        del world.env.backend.messages[world.channel.id][world.table().id]
    await world.play(players, 4)
    (table,) = world.public()
    assert says_the_same_as(table, await world.stored())


async def test_the_table_outlives_its_token(world):
    players = await world.start("north", "south", clock="daily")
    await world.wait(HOUR)
    for player in players:
        await player.hand()
    await world.play(players, 5)
    assert says_the_same_as(world.table(), await world.stored())


@pytest.mark.parametrize(
    ("permission", "named", "in_thread"),
    [
        ("view_channel", "View Channel", False),
        ("send_messages", "Send Messages", False),
        ("send_messages_in_threads", "Send Messages in Threads", True),
    ],
)
async def test_a_lost_permission_is_named_and_not_hammered(world, permission, named, in_thread):
    place = world.thread() if in_thread else world.channel
    elsewhere = world.guild.create_text_channel("elsewhere")
    others = await world.start("east", computers=1, channel=elsewhere)
    players = await world.start("north", "south", channel=place, clock="daily")
    await world.restart()
    world.deny(**{permission: True})
    since = len(world.env.http_requests)
    for player in players:
        await player.hand()
    await world.play(players, 8)
    assert all(f"**{named}**" in player.panel.text for player in players)
    assert not world.requests("POST", f"/channels/{place.id}", since)
    assert len(world.requests("PATCH", "/channels/", since)) <= 8 * (permission != "view_channel")
    assert f"**{named}**" in (await world.player("host", channel=place).slash("new")).text

    await others[0].move()
    assert "⚠️" not in others[0].panel.text
    world.deny()
    await world.play(players, 1)
    assert not any("⚠️" in player.panel.text for player in players)
    assert says_the_same_as(world.table(place), await world.stored())


async def test_the_other_permissions_are_named_when_they_are_needed(world):
    world.deny(create_public_threads=True, attach_files=True)
    players = await world.start("north", computers=1)
    second = world.player("second")
    await second.slash("new")
    assert "**Create Public Threads**" in (await second.tap("Open in a thread")).text
    await world.play(players)
    assert "**Attach Files**" in world.public()[-1].text


@pytest.mark.parametrize(
    ("status", "code", "named"),
    [(403, 160005, "locked"), (400, 50083, "locked"), (403, 0, "refuses")],
)
async def test_what_discord_refuses_is_not_sent_again_and_again(world, status, code, named):
    thread = world.thread()
    players = await world.start("north", "south", channel=thread)
    await world.restart()
    for player in players:
        await player.hand()
    since = len(world.env.http_requests)
    world.env.inject_error("*", "/channels/*", status=status, code=code, times=None)
    await world.play(players, 10)
    assert world.moves == 10
    assert len([r for r in world.env.http_requests[since:] if "/channels/" in r.path]) <= 5
    assert named in players[0].panel.text


async def test_an_archived_thread_is_reopened_by_a_new_table(world):
    thread = world.thread()
    players = await world.start("north", "south", channel=thread)
    await world.restart()
    frozen = world.table(thread)
    world.env.inject_error("PATCH", f"*/{frozen.id}", status=400, code=50083, times=None)
    await players[0].move()
    assert world.table(thread).id != frozen.id
    assert "waiting for south" in world.table(thread).text


@pytest.mark.parametrize("kind", ["channel", "thread"])
async def test_a_game_outlives_its_deleted_channel(world, kind):
    doomed = world.thread() if kind == "thread" else world.guild.create_text_channel("doomed")
    players = await world.start("north", "south", channel=doomed)
    world.env.backend.delete_channel(doomed.id)
    await world.env.settle()
    since = len(world.env.http_requests)
    for player in players:
        player.channel = world.channel
        await player.slash("games")
        player.panel = await player.tap("Open")
    assert "channel was deleted" in players[0].panel.text
    assert (await world.stored()).table.clock == "daily"
    assert await world.play(players)
    assert (await world.stored()).table.status is Status.FINISHED
    assert not [r for r in world.env.http_requests[since:] if f"/channels/{doomed.id}" in r.path]


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_servers_data_goes_thirty_days_after_the_bot_leaves(world, while_down):
    await world.finish("north", "south")
    await world.start("east", "west")
    if while_down:
        del world.env.backend.guilds[world.guild.id]
        await world.restart()
    else:
        world.env.backend.remove_guild(world.guild.id)
    await world.wait(1)
    assert (await world.stored()).table.status is Status.ENDED
    world.env.backend.advance_clock(29 * DAY)
    await world.wait(1)
    assert world.moves
    await world.wait(2 * DAY)
    for home in ("tables", "moves", "holders", "ratings", "stats", "history", "servers"):
        assert world.sql(f"SELECT count(*) FROM {home}") == [(0,)]


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_passing_failures_are_retried_without_doubling_anything(world, status):
    players = await world.start("north", "south")
    await players[0].move()
    world.env.inject_error("POST", "/interactions/*", status=status)
    world.env.inject_error("PATCH", "*", status=status, times=4)
    await players[1].move()
    await world.wait(12)
    assert world.moves == 2
    assert "to play" in world.table().text
    for player in players:
        assert "Your turn" in player.panel.text or "to play" in player.panel.text
    assert len(world.public()) - len(world.alerts()) == 1


async def test_retries_are_bounded_and_a_restart_catches_up(world):
    north, _ = await world.start("north", "south", clock="daily")
    world.env.inject_error("PATCH", "*", status=502, times=None)
    await north.move()
    await world.wait(HOUR)
    sent = len(world.requests("PATCH"))
    await world.wait(5 * HOUR)
    assert len(world.requests("PATCH")) == sent
    assert "north and south" in world.table().text
    world.env.backend.faults.pop()
    await world.restart(crash=False)
    assert "waiting for south" in world.table().text


async def test_a_repeated_post_carries_the_same_nonce(world):
    world.env.inject_error("POST", "/channels/*/messages", status=502, times=1)
    await world.start("north", computers=1)
    world.env.backend.delete_message(world.channel.id, world.table().id)
    await world.wait(2)
    first, second = world.requests("POST", "/channels/")
    assert first.json["nonce"] == second.json["nonce"]
    assert second.json["enforce_nonce"]


@pytest.mark.parametrize("pragma", ["query_only = 1", "max_page_count = 1"])
async def test_a_read_only_or_full_disk_refuses_plainly(world, caplog, pragma):
    north, south = await world.start("north", "south")
    writer = world.client.services.database._writer
    await writer.execute_fetchall(f"PRAGMA {pragma}")
    for _ in range(40):  # until the last page is full
        if "can't save" in (await south.slash("solo")).text:
            break
    assert "nothing has changed" in south.last.text
    if "query_only" in pragma:
        assert "can't save" in (await north.tap("Keep", north.panel)).text
        assert (await world.stored(1)).game.turn == 0

    await writer.execute_fetchall("PRAGMA query_only = 0")
    await writer.execute_fetchall("PRAGMA max_page_count = 100000")
    await north.tap("Keep", north.panel)
    assert (await world.stored(1)).game.turn == 1
    await world.client.services.database.check()
    assert "Cannot use the database" in caplog.text
    caplog.clear()


async def test_an_unreadable_game_stops_no_other_and_frees_its_channel(world, caplog):
    north, _ = await world.start("north", "south")
    await north.move()
    east = world.player("east")
    east.panel = await east.slash("solo", computers=1)
    world.sql("UPDATE moves SET move = 'show 99' WHERE table_id = 1")
    await world.restart()
    assert "damaged" in (await north.tap("Refresh", north.panel)).text
    assert await world.play([east])
    await north.slash("new")
    assert (await world.stored()).table.status is Status.LOBBY
    assert "Table 1 cannot be read" in caplog.text
    caplog.clear()


async def test_the_data_is_its_owners_alone_and_logs_hold_no_card(world, caplog):
    caplog.set_level("DEBUG", "bot")
    world.env.inject_error("PATCH", "*", status=400, times=3)
    await world.finish("north", computers=1)
    files = list(world.settings.data_dir.glob("scout.db*"))
    assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600] * 3
    state = await world.stored()
    assert "Card" not in repr(state) + caplog.text
    assert not any(str(card) in caplog.text for card in state.game.deals[0][0])


async def test_a_table_that_is_deleted_again_and_again_waits_for_a_change(world):
    north, _ = await world.start("north", "south")
    for _ in range(3):
        for message in world.public():
            world.env.backend.delete_message(world.channel.id, message.id)
        await world.env.settle()
    assert len(world.requests("POST", "/channels/")) == 1
    await north.move()
    assert "waiting for south" in world.table().text


async def test_a_buried_table_still_says_that_its_game_ended(world):
    north, _ = await world.start("north", "south")
    for _ in range(10):
        await north.actor.send(world.channel, "chat")
    await world.player("moderator", manage_messages=True).confirm("end")
    assert ["ended early" in message.text for message in world.public()] == [True]


async def test_a_closed_table_that_discord_refuses_is_not_tried_at_every_start(world):
    await world.player("host").slash("new")
    world.deny(view_channel=True)
    await world.wait(HOUR)
    since = len(world.env.http_requests)
    await world.restart()
    assert not world.requests("PATCH", since=since)


async def test_an_answer_that_arrived_though_its_reply_was_lost_is_not_doubled(world, monkeypatch):
    request, lost = FakeWebhookAdapter.request, []

    async def lossy(self, route, *args, **kwargs):
        answer = await request(self, route, *args, **kwargs)
        if not lost:
            lost.append(route)
            raise ConnectionResetError
        return answer

    monkeypatch.setattr(FakeWebhookAdapter, "request", lossy)
    await world.player("host").slash("new")
    await world.player("guest").slash("join")
    (lobby,) = world.public()
    assert lost
    assert "guest" in lobby.text


async def test_a_turn_in_which_nothing_could_be_saved_starts_again(world, caplog):
    north, _ = await world.start("north", "south")
    writer = world.client.services.database._writer
    await writer.execute_fetchall("PRAGMA query_only = 1")
    await north.tap("Keep", north.panel)
    await world.wait(3 * MINUTE)
    await writer.execute_fetchall("PRAGMA query_only = 0")
    await world.wait(MINUTE)
    assert world.moves == 0
    await world.wait(2 * MINUTE)
    assert world.moves >= 2
    assert "could not go on" in caplog.text
    caplog.clear()
