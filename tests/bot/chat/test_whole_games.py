import json

import pytest

from bot.model import Status
from bot.screens.figures import label
from engine import Game
from tests.bot.world import running

NAMES = ["north", "east", "south", "west", "centre"]


def assert_only_their_own_cards(world, players, state):
    """No message names a card in another hand, unless it was seen going there."""
    game = state.game
    if game.over:
        return
    # Between rounds a message still names the last moves' cards, which are dealt again.
    lately = [*game.history[-1], *(game.history[-2][-9:] if game.round else ())]
    known = {frozenset(event.scouted) for event in lately if event.scouted}
    known |= {frozenset(card) for event in lately for card in event.shown}
    readers = [(None, message) for message in world.public()]
    readers += [(state.table.seat_of(player.id), player.panel) for player in players]
    for reader, message in readers:
        words = message.text.replace("`", " ").split() + message.labels
        for seat, hand in enumerate(game.hands):
            secret = [card for card in hand if seat != reader and frozenset(card) not in known]
            assert not {label(face) for c in secret for face in (c, c.flipped())} & set(words)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
async def test_a_game_by_button_alone_with_a_restart(world, seats):
    players = await world.start(*NAMES[:seats])
    for _ in range(12):
        await world.play(players, 1)
        assert_only_their_own_cards(world, players, await world.stored())

    await world.restart()
    before = world.moves
    await world.on_turn(players).move()  # on a panel that the last process drew
    assert world.moves == before + 1
    for player in players:
        await player.press(player.panel.buttons[0]["custom_id"], player.panel)
    assert await world.play(players)

    state = await world.stored()
    assert state.table.status is Status.FINISHED
    assert len(state.game.round_scores) == seats
    for reader, message in ((None, world.table()), *((p.name, p.panel) for p in players)):
        assert "Rematch" in message.labels
        for name, points in zip(NAMES, state.game.totals, strict=False):
            line = f"{'You' if name == reader else name}: **{points}**"
            assert line.replace("-", "−") in message.text
    assert not world.alerts()


@pytest.mark.parametrize(("people", "computers"), [(2, 0), (1, 2), (2, 2), (1, 4)])
async def test_a_game_by_command_alone(world, people, computers):
    players = [world.player(name) for name in NAMES[:people]]
    await players[0].slash("new", computers=computers)
    for guest in players[1:]:
        await guest.slash("join")
    await players[0].slash("start")

    while (state := await world.stored()).table.open:
        player = players[state.game.to_move[0] - computers * bool(state.game.to_move[0])]
        offered = await player.actor.autocomplete(world.channel, "scout play", "move", "")
        reply = await player.slash("play", move=offered[0]["value"])
        assert reply.private
        assert (await world.stored()).game.turn > state.game.turn

    record = json.loads((await players[0].slash("export")).file)
    assert Game.from_record(record) == state.game
    assert state.game.over


async def test_solo_leaves_the_channel_free_and_is_private(world):
    north, east = world.player("north"), world.player("east")
    north.panel = await north.slash("solo", computers=1)
    assert north.panel.private
    assert not world.public()
    await east.slash("new")
    assert await world.play([north])
    assert "No game has been finished" in (await east.slash("export")).text
    assert json.loads((await north.slash("export")).file)["moves"]
    assert "Keep" in (await north.tap("Rematch", north.panel)).labels


async def test_solo_works_in_a_direct_message(world):
    north = world.in_direct_message("north")
    assert "/scout solo" in (await north.slash("new")).text
    north.panel = await north.slash("solo")
    assert await world.play([north])
    assert (await world.stored()).table.status is Status.FINISHED


async def test_computers_move_at_a_pace_and_the_panel_follows(tmp_path, seeded_deals):
    async with running(tmp_path, computer_pace=60) as world:
        (north,) = await world.start("north", computers=3)
        while north.on_turn:
            await north.move()
        before, panel = world.moves, north.panel.text
        await world.wait(59)
        assert world.moves == before
        await world.wait(2)
        assert world.moves == before + 1
        assert north.panel.text != panel


async def test_a_computers_prompt_move_shares_an_edit_of_the_table(tmp_path, seeded_deals):
    async with running(tmp_path, computer_pace=2.5) as world:
        (north,) = await world.start("north", computers=1)
        await north.tap("Keep", north.panel)
        while not north.on_turn:
            await world.wait(3)
        table, since = world.table(), len(world.env.http_requests)
        await north.press(north.panel.ids("move")[0], north.panel)
        await world.wait(3)
        edits = world.requests("PATCH", since=since)
        assert sum("My hand" in str(edit.json) for edit in edits) == 1
        assert "**north** showed" in table.text
        assert "north to play" in table.text


@pytest.mark.parametrize("opened_again", [False, True])
async def test_a_panel_that_would_look_the_same_is_not_edited(world, opened_again):
    north, east, _ = await world.start("north", "east", "south")
    if opened_again:
        await east.hand()
    before, since = east.panel.text, len(world.env.http_requests)
    await north.tap("Keep", north.panel)
    assert east.panel.text == before
    assert not [edit for edit in world.requests("PATCH", since=since) if "move:" in str(edit.json)]


async def test_commands_are_registered_only_when_they_change(world):
    await world.restart()
    assert len(world.requests("PUT", "/commands")) == 1
    world.env.backend.register_commands(None, [])
    await world.restart()
    assert len(world.requests("PUT", "/commands")) == 2
    assert len(world.client.tree.get_command("scout").commands) <= 25
    assert not (world.client.intents.members or world.client.intents.message_content)
