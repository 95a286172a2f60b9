"""What Discord does that a simple bot gets wrong."""

import discord

from bot.chat.card_emoji import CARDS
from bot.chat.publish.channel_sender import OLD_EDIT_GAP
from bot.model import DAY, HOUR, MINUTE
from bot.screens.figures import numbers
from tests.bot import layouts
from tests.bot.chat.test_absence import playing
from tests.bot.chat.test_daily import play_daily
from tests.bot.world import running


async def test_an_alert_is_plain_text_that_says_who_where_and_what_to_beat(world):
    players = await playing(world, "north", "east", "south")
    await players[0].move()
    await world.wait(16)
    (alert,), game = world.alerts(), (await world.stored()).game
    first_line = alert.stored.content.splitlines()[0]
    assert (
        first_line
        == f"<@{world.on_turn(players).id}>, it is your turn. To beat: {numbers(game.table)}"
    )
    assert f"Table 1 in <#{world.channel.id}>" in alert.stored.content
    assert alert.labels == ["My hand"]


async def test_the_commands_that_a_message_names_can_be_tapped(world):
    await world.restart()  # when they are registered already
    (command,) = await world.client.tree.fetch_commands()
    refusal = (await world.player("north").slash("hand")).text
    assert f"</scout new:{command.id}>" in refusal
    assert "`" not in refusal


async def test_a_thread_game_follows_its_host(world):
    host, guest = world.player("Host9", manage_guild=True), world.player("guest")
    await host.tap("In a thread", await host.slash("settings"))
    await host.slash("new")
    (thread,) = world.channel.threads
    assert "Host9" not in thread.name
    assert world.requests("PUT", f"/channels/{thread.id}/thread-members/{host.id}")
    assert f"<#{thread.id}>" in (await host.slash("join")).text  # in the parent channel

    await guest.tap("Join", world.table(thread))
    hand = await host.tap("Start", world.table(thread))
    assert (hand.channel_id, hand.private) == (thread.id, True)
    assert "Keep" in hand.labels
    assert "Keep" in (await guest.slash("hand")).labels
    await guest.slash("play", move="keep")
    assert "waiting for Host9" in world.table(thread).text


async def test_a_thread_game_can_be_started_from_the_parent_channel(world):
    host = world.player("host")
    await host.slash("new", world.thread(), computers=1)
    assert "Keep" in (await host.slash("start")).labels


async def test_start_gives_a_new_hand_if_the_lobbys_panel_may_be_out_of_view(world):
    host = world.player("host")
    old = await host.slash("new", computers=1)
    await world.wait(5 * MINUTE)
    hand = await host.tap("Start", world.table())
    assert hand.id != old.id
    assert "Keep" in hand.labels


async def test_a_private_thread_says_how_to_add_the_bot(world):
    thread = world.thread(type=discord.ChannelType.private_thread.value)
    players = [world.player(name, channel=thread) for name in ("north", "south")]
    for member in (*players, world.env.backend.bot_user):
        world.env.backend.add_thread_member(thread.id, member.id)
    await world.start(*players, channel=thread)
    world.env.inject_error("*", f"/channels/{thread.id}/*", status=403, code=50001, times=None)
    await world.wait(16)
    assert "Mention me" in players[0].panel.text
    assert "View Channel" not in players[0].panel.text

    world.env.backend.faults.pop()
    with world.env.time_context():
        await world.client.on_thread_join(thread)
    await world.wait(1)
    assert "⚠️" not in players[0].panel.text
    assert world.alerts(thread)


async def test_a_server_without_the_bot_user_is_told_what_to_do_and_keeps_its_games(world):
    north, guilds = world.player("north"), world.env.backend.guilds
    guild = guilds[world.guild.id]

    async def restart_without_the_bot_user():
        del guilds[guild.id]
        await world.restart()
        guilds[guild.id] = guild

    await restart_without_the_bot_user()
    refusal = await north.slash("new")
    assert "An admin can add me" in refusal.text
    (link,) = (part["url"] for part in layouts.walk(refusal.stored.components) if "url" in part)
    assert "scope=bot" in link
    await play_daily(world, north)
    await restart_without_the_bot_user()
    await world.restart(31 * DAY)
    assert world.sql("SELECT count(*) FROM tables") == [(1,)]


async def test_an_old_table_is_edited_at_most_three_times_in_six_seconds(
    tmp_path, seeded_deals, monkeypatch
):
    monkeypatch.setattr("bot.chat.publish.channel_sender.OLD_EDIT_GAP", 10 * OLD_EDIT_GAP)
    async with running(tmp_path, computer_pace=15) as world:  # all ten times slower, for SimCord
        north, south = await world.start("north", "south", computers=3, clock="daily")
        await world.wait(2 * HOUR)
        await south.slash("away")
        await north.slash("play", move="keep")
        edits = []
        for _ in range(120):
            await world.wait(5)
            edits.append(len(world.requests("PATCH", f"/messages/{world.table().id}")))
            state = await world.stored()
            if 0 in state.people_to_move:
                await north.slash("play", move=str(state.game.legal_moves(0)[0]))
        assert max(after - before for before, after in zip(edits, edits[12:], strict=False)) == 3


async def test_faces_are_uploaded_in_paced_batches_that_survive_a_429_and_a_restart(
    tmp_path, caplog
):
    caplog.set_level("INFO", "bot")
    async with running(tmp_path, faces=True) as world:
        emoji = world.env.backend.application_emojis
        assert len(emoji) == 15
        assert "Uploaded 15 of 90 card faces" in caplog.text
        world.env.inject_error("POST", "*/emojis", status=429)
        await world.wait(11)
        assert len(emoji) == 30
        await world.restart()
        fmt = world.client.app.formatters.for_locale("en")
        assert "<:card_" not in fmt.cards(CARDS[:3])  # or a hand would be half faces, half text
        await world.wait(MINUTE)
        await world.restart()
        assert (len(emoji), len(world.requests("POST", "/emojis"))) == (90, 91)
        panel = await world.player("north").slash("solo", computers=1)
        assert panel.text.count("<:card_") == 22


async def test_a_new_nickname_shows_everywhere_on_its_own_server(world):
    north, south = await world.finish("Before9", "south")
    await play_daily(world, north)
    await play_daily(world, south)
    guild = world.env.create_guild("elsewhere")
    abroad = world.player(
        "", user=north.actor.user, guild=guild, channel=guild.create_text_channel("c")
    )
    await abroad.slash("new")
    await world.start(north, south)

    world.env.backend.guilds[world.guild.id].members[north.id].nick = "After9"
    await north.tap("Options", north.panel)
    screens = [
        world.table(),
        south.panel,
        await south.slash("daily"),
        await south.slash("leaderboard"),
    ]
    await south.slash("history")
    screens.append(await south.press("replay:1:0", south.last))
    assert [("After9" in screen.text, "Before9" in screen.text) for screen in screens] == [
        (True, False)
    ] * 5
    assert "Before9" in world.table(abroad.channel).text
