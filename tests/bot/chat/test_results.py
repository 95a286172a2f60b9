"""How a game's end is told, and how many messages are left."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.chat.publish.rate_limiter import Priority
from bot.model import DAY
from tests.bot import layouts
from tests.bot.world import running


def picture_in(message):
    (gallery,) = (part for part in layouts.walk(message.stored.components) if "items" in part)
    assert message.file.startswith(b"\x89PNG")
    return gallery["items"][0]["description"]


async def test_the_result_is_one_message_with_the_winner_the_places_and_the_picture(world):
    await world.finish("north", computers=1)
    await world.restart()
    (result,) = world.public()
    totals = sorted((await world.stored()).game.totals)
    assert "wins!" in result.text
    assert f"**{totals[1]}**\n🥈".replace("-", "−") in result.text
    assert f"{totals[1]}. Place 2".replace("-", "−") in picture_in(result)
    assert result.labels == ["Rematch", "Review", "Replay"]


async def test_a_private_result_is_one_message_too(world):
    north = world.player("north")
    north.panel = await north.slash("solo", computers=1)
    while north.on_turn:
        last = await north.choose(), north.panel
        await north.press(*last)
    await north.forge(*last)  # a second tap, as the result takes that panel's place
    (result,) = north.private()
    assert "Place 1" in picture_in(result)
    assert "You: **" in result.text


@pytest.mark.parametrize("known", [True, False])
async def test_a_result_without_its_picture_stays_and_says_why(world, known):
    players = await world.start("north", computers=1)
    if known:
        world.deny(attach_files=True)
    else:
        world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await world.play(players)
    (result,) = world.public()
    assert "wins!" in result.text
    assert "**Attach Files**" in result.text


async def test_ten_moves_by_command_leave_one_panel(world):
    north = world.player("north")
    await north.slash("solo", computers=2)
    for _ in range(10):
        offered = await north.actor.autocomplete(world.channel, "scout play", "move", "")
        await north.slash("play", move=offered[0]["value"])
    assert [message.id for message in north.private()] == [north.last.id]


async def test_a_tap_on_a_panel_that_has_just_been_replaced_leaves_one_that_works(world):
    north, south = await world.start("north", "south")
    old, keep = north.panel, north.panel.id_of("Keep")
    await north.tap("My hand", world.table())
    assert not old.exists
    await north.forge(keep, old)
    await south.tap("Keep", south.panel)
    (panel,) = north.private()
    assert "Round 1 of 2" in panel.text
    assert "Keep or flip" not in panel.text


async def test_a_vote_says_whose_is_missing_and_its_end_says_who_and_the_score(world):
    north, east, south = players = await world.start("north", "east", "south")
    while not (game := (await world.stored()).game).results:
        await world.play(players, 1)
    await south.slash("away")
    await north.slash("end")
    assert "Votes to end the game: north. Still missing: east, south (away)." in world.table().text
    assert "Still missing: You, south (away)." in east.panel.text
    await east.slash("end")
    await south.confirm("end")
    for message in (world.table(), east.panel):
        assert "By the votes of north, east, and south." in message.text
        assert f"north: **{game.totals[0]}**".replace("-", "−") in message.text
    await world.restart()
    assert "You're in" in (await east.tap("Rematch", east.panel)).text


async def test_a_voter_is_not_blamed_for_the_end_that_a_leaver_brings(world):
    north, south = await world.start("north", "south")
    await north.slash("end")
    await south.confirm("leave")
    assert "By the votes of north. The others had left" in north.panel.text


async def test_a_moderator_who_ends_a_game_is_named_but_not_stored(world):
    north, _ = await world.start("north", "south")
    old = north.panel
    await world.player("warden", manage_messages=True).confirm("end")
    assert "warden ended it as a moderator." in world.table().text
    assert "No round was finished" in north.panel.text
    await world.restart()
    assert "A moderator ended it." in (await north.forge("hand:1", old)).text


async def test_the_last_person_and_an_expiry_are_told_too(world):
    north = world.player("north")
    first = await north.slash("solo")
    await north.slash("solo")
    assert "You ended it." in (await north.confirm("leave")).text
    await world.wait(8 * DAY)
    assert "untouched" in (await north.tap("Keep", first)).text
    assert "Keep" in (await north.tap("Rematch")).labels


async def test_an_upgrade_uploads_the_new_faces_and_keeps_those_in_posted_messages(tmp_path):
    async with running(tmp_path, faces=True) as world:
        await world.wait(60)
        emoji = world.env.backend.application_emojis
        for each in emoji.values():
            each.name = each.name.removesuffix("_v2")
        await world.restart()
        north = world.player("north")
        assert "`" in (await north.slash("solo")).text
        await world.wait(60)
        assert "_v2:" in (await north.tap("Keep")).text
        assert len(emoji) == 180


async def test_a_face_that_the_operator_deletes_is_uploaded_again(tmp_path, monkeypatch):
    async with running(tmp_path, faces=True) as world:
        await world.wait(60)
        emoji, north = world.env.backend.application_emojis, world.player("north")
        panel = await north.slash("solo")
        del emoji[next(iter(emoji))]
        refusal = "Invalid Form Body: components.0.emoji.id: Invalid emoji"
        world.env.inject_error("POST", "*/callback", status=400, code=50035, message=refusal)
        await north.tap("Keep", panel)
        assert len(emoji) == 90
        assert "card_" in (await north.hand()).text


def stall_refreshes(world, monkeypatch):
    app, acquire = world.client.app, world.client.app.limiter.acquire

    @asynccontextmanager
    async def crowded():
        yield await asyncio.sleep(600)

    def refreshes_last(priority):
        return asyncio.sleep(600) if priority is Priority.REFRESH else acquire(priority)

    monkeypatch.setattr(app.edits, "when_convenient", crowded)
    monkeypatch.setattr(app.limiter, "acquire", refreshes_last)


@pytest.mark.parametrize(("minutes", "restart"), [(0, False), (16, False), (25, False), (0, True)])
async def test_a_games_start_does_not_wait_behind_other_tables_refreshes(
    world, monkeypatch, minutes, restart
):
    north = world.player("north")
    await north.slash("new", clock="daily")
    await world.player("south").tap("Join", world.table())
    await world.wait(minutes * 60)
    if restart:
        await world.restart(crash=False)
    stall_refreshes(world, monkeypatch)
    await north.slash("start")
    await world.wait(5)
    assert "My hand" in world.table().labels


@pytest.mark.parametrize("minutes", [0, 20], ids=["through a token", "on the bot's token"])
async def test_a_games_end_does_not_wait_behind_other_tables_refreshes(world, monkeypatch, minutes):
    north, south = await world.start("north", "south", clock="daily")
    moderator = world.player("moderator", manage_messages=True)
    await north.move()
    await world.wait(5 + minutes * 60)
    stall_refreshes(world, monkeypatch)
    await south.move()
    await world.wait(5)
    assert "waiting for south" in world.table().text
    await moderator.tap("End game", await moderator.slash("end"))
    await world.wait(5)
    assert "Rematch" in world.table().labels
