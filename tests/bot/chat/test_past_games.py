"""Hints, history, replays, records and reviews, and what they keep secret."""

import json
import re

import pytest

from bot.model import Kind
from bot.screens.figures import label
from bot.services.history import LARGEST_RECORD
from engine import Game, ai


def rewind(game, turn):
    record = game.to_record()
    return Game.from_record(record | {"moves": record["moves"][:turn]})


async def solo(world, player):
    player.panel = await player.slash("solo", computers=1)
    assert await world.play([player])
    return await world.stored()


async def test_a_hint_selects_a_move_and_leaves_the_green_button(world):
    north = world.player("north")
    north.panel = await north.slash("solo", computers=2)
    await north.tap("Hint")
    await north.tap("Best")
    best = ai.advise((await world.stored()).game.observe(0))[0].move
    assert north.panel.ids("move") == [f"move:1:0:0:{best}"]
    for _ in range(4):
        await north.move()
        before = await world.stored()
        if before.game.flipping:
            continue
        assert "Best: **" in (await north.tap("Hint")).text
        assert not north.panel.ids("move")
        await north.tap("Best")
        assert (await world.stored()).game == before.game
        best = ai.advise(before.game.observe(0))[0].move
        assert north.panel.ids("move")[0].endswith(f":{best}")


async def test_rated_games_and_the_daily_deal_have_no_hints(world):
    north, _ = await world.start("north", "south")
    for table_id, panel in ((1, north.panel), (2, await north.slash("daily"))):
        assert "Hint" not in panel.labels
        assert "no hints" in (await north.forge(f"hint:{table_id}:0:0", panel)).text
    east, _ = await world.start("east", "west", channel=world.thread(), rated=False)
    assert "Hint" in east.panel.labels


async def test_history_pages_and_a_replay_steps_by_move_and_round(world, monkeypatch):
    monkeypatch.setattr("bot.services.history.GAMES_A_PAGE", 2)
    north = world.player("north")
    first, *_ = [await solo(world, north) for _ in range(3)]
    assert (await north.slash("history")).ids("replay") == ["replay:3:0", "replay:2:0"]
    assert (await north.tap("Next ›")).ids("replay") == ["replay:1:0"]
    replay = await north.tap("Replay")
    await world.restart()
    for turn in range(first.game.turn + 1):
        assert f"Move {turn} of {first.game.turn}" in replay.text
        game = rewind(first.game, turn)
        for hand in game.hands if game.history[-1] or not turn else ():
            assert "".join(f"`{label(card)}`" for card in hand) in "".join(
                re.findall("`.+?`", replay.text)
            )
        if turn < first.game.turn:
            await north.tap("Move ›")
    assert "Move ›" not in replay.labels
    assert "Round 1 of 2" in (await north.tap("« Round")).text
    assert "Move 0 of" in (await north.tap("« Round")).text
    assert first.game.to_record().items() <= json.loads((await north.tap("Export")).file).items()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_an_exported_record_replays_anywhere_however_it_was_saved(world, encoding):
    north, stranger = world.player("north"), world.in_direct_message("stranger")
    await solo(world, north)
    record = json.dumps(json.loads((await north.slash("export")).file), indent=2)
    saved = record.replace("\n", "\r\n").encode(encoding)
    await stranger.slash("replay", record=("game.json", saved))
    await stranger.slash("replay", record=("game.json", saved))
    await world.restart()
    assert "Player 1" in (await stranger.tap("Round »")).text
    assert world.sql("SELECT count(*) FROM tables WHERE kind = 'upload'") == [(1,)]
    assert "not open to you" in (await north.forge("replay:3", north.last)).text


async def test_a_bad_record_is_refused_by_its_first_fault_and_not_stored(world):
    north = world.player("north")
    record = (await solo(world, north)).game.to_record()
    moves = record["moves"]
    for content, fault in [
        (b"x" * (LARGEST_RECORD + 1), "256 KiB"),
        (b"\x89PNG\xff", "a picture or some other kind of file"),
        (b"{", "line 1"),
        (b"[" * 100_000, "nested"),
        (record | {"format": 3}, "newer"),
        (record | {"moves": [*moves[:3], [0, "@everyone"], [9, ""]]}, "move 4"),
        (record | {"moves": moves[:-1]}, "stops early"),
    ]:
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        refusal = await north.slash("replay", record=("game.json", data))
        assert fault in refusal.text
        assert "@everyone" not in refusal.text
    assert world.sql("SELECT count(*) FROM tables") == [(1,)]


async def test_a_review_shows_the_costliest_decisions_and_tries_one_again(world):
    north = world.player("north")
    state = await solo(world, north)
    costs = {
        turn: ai.regret(rewind(state.game, turn).observe(0), move)[1]
        for turn, (seat, move) in enumerate(state.game.moves)
        if seat == 0
    }
    worst = sorted(costs, key=costs.get, reverse=True)[:3]

    await north.tap("Review", north.panel)
    review = await north.tap("See the worst ›")
    for page, turn in enumerate(worst, 1):
        assert f"Review: {page} of 3" in review.text
        assert f"**{costs[turn]:.1f}**" in review.text
        assert review.ids("retry") == [f"retry:1:{turn}"]
        if page < 3:
            await world.restart()
            await north.tap("Next ›")

    north.panel = await north.tap("Try it again")
    again = await world.stored()
    assert (again.table.kind, again.table.rated) == (Kind.RETRY, False)
    assert again.game.observe(0).hand == rewind(state.game, worst[-1]).hands[0]
    assert await world.play([north])
    assert "Games: **1**" in (await north.slash("stats")).text


async def test_past_games_are_open_only_to_their_players_and_their_channel(world):
    hidden = world.guild.create_text_channel("hidden")
    north, _ = await world.finish("north", "south", channel=hidden)
    await solo(world, north)
    await world.start("east", "west")
    guild = world.env.create_guild("elsewhere")
    abroad = {"guild": guild, "channel": guild.create_text_channel("c")}

    for outsider in (world.player("member"), world.player("foreigner", **abroad)):
        for command in ("replay", "review", "export"):
            assert "No game has been finished" in (await outsider.slash(command)).text
        assert not (await outsider.slash("history")).ids("replay")
        history = await outsider.tap("This channel")
        assert not history.ids("replay")
        for table_id in (1, 2, 3):
            for action in ("replay:{}", "export:{}", "review:{}", "decision:{}:2:0", "retry:{}:2"):
                refusal = await outsider.forge(action.format(table_id), history)
                assert "not open to you" in refusal.text or "stay secret" in refusal.text

    north_abroad = world.player("", user=north.actor.user, **abroad)
    assert not (await north_abroad.slash("history")).ids("replay")
    assert "No finished games" in (await north_abroad.slash("stats")).text
    assert "Nobody is ranked" in (await north_abroad.slash("leaderboard")).text

    onlooker = world.player("onlooker", channel=hidden)
    await onlooker.slash("history")
    assert (await onlooker.tap("This channel")).ids("replay") == ["replay:1:0"]
    assert "Review" not in (await onlooker.tap("Replay")).labels
    assert "not yours" in (await onlooker.forge("retry:1:2", onlooker.last)).text
