"""Games of fewer rounds: chosen beforehand, or agreed on along the way."""

import json

import pytest

from bot.model import Status
from engine import Game

NAMES = ["north", "east", "south", "west", "centre"]


async def agree(player):
    await player.tap("Options", await player.hand())
    await player.tap("Finish after this round")
    return await player.press(player.last.yes, player.last)


async def play_on(world, players):
    for player in players:
        await player.hand()
    assert await world.play(players)
    return await world.stored()


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
async def test_one_round_through_results_statistics_replay_review_and_export(world, seats):
    north, _ = await world.finish("north", "east", computers=seats - 2, rounds=1)
    game = (await world.stored()).game
    assert (game.over, len(game.round_scores), game.players) == (True, 1, seats)
    assert "win" in world.table().text
    assert world.table().file.startswith(b"\x89PNG")
    assert not world.sql("SELECT * FROM ratings")
    assert "of 1" in (await north.slash("stats")).text
    assert "Round 1 of 1" in (await north.slash("replay")).text
    assert "win" in (await north.tap("Round »")).text
    assert "Round 1 of 1" in (await north.slash("review")).text

    file = (await north.slash("export")).file
    record = json.loads(file)
    assert Game.from_record(record) == game
    assert (len(record["deals"]), record["totals"]) == (1, list(game.totals))
    assert record["names"] == ["north", *[None] * (seats - 2), "east"]
    assert record["levels"] == [None, *["normal"] * (seats - 2), None]
    assert record["date"].startswith("2026-01-01T")
    assert "Round 1 of 1" in (await north.slash("replay", record=("game.json", file))).text

    await north.tap("Rematch", world.table())
    assert "1 round" in world.table().text


async def test_a_solo_game_has_at_most_a_round_per_player(world):
    north = world.player("north")
    assert "up to 2" in (await north.slash("solo", computers=1, rounds=3)).text
    await north.tap("Play solo", await north.slash("help"))
    await north.select("set_up_solo:3:normal", "3")
    await north.tap("One")  # which leaves no room for three
    await north.tap("Start")
    assert (await world.stored()).game.rounds == 2
    north.panel = await north.slash("solo", rounds=1)
    await world.play([north])
    await north.tap("Rematch", north.panel)
    assert (await world.stored()).game.rounds == 1


async def test_only_the_host_changes_the_length_the_clock_and_the_rating(world):
    host, guest = world.player("host"), world.player("guest")
    await host.slash("new", computers=2)
    lobby = world.table()
    await guest.tap("Join", lobby)
    assert "4 rounds · about 10 minutes\n-# Live: 2 minutes a turn\n-# Rated" in lobby.text
    assert "Only the host" in (await guest.tap("Length, clock and rating", lobby)).text
    assert "Only the host" in (await guest.forge("table_rounds:1:1", lobby)).text

    settings = await host.tap("Length, clock and rating", lobby)
    await host.select("table_rounds:1", "1")
    assert "1 round · about 3 minutes" in lobby.text
    assert "Only full games are rated" in lobby.text
    await host.select("table_clock:1", "daily")
    await host.tap("Unrated")
    await world.restart()
    await host.select("table_rounds:1", "0", settings)
    assert "4 rounds · about 14 days" in lobby.text
    await host.tap("Start", lobby)
    assert "already started" in (await host.tap("Rated", settings)).text
    state = await world.stored()
    assert (state.game.rounds, state.table.clock, state.table.rated) == (4, "daily", False)


async def test_a_lobby_cannot_be_rated_on_an_unrated_server(world):
    admin = world.player("admin", manage_guild=True)
    await admin.tap("Unrated", await admin.slash("settings"))
    await admin.slash("new")
    await admin.tap("Length, clock and rating", world.table())
    assert "unrated" in (await admin.tap("Rated")).text
    assert not (await world.stored()).table.rated


async def test_more_rounds_than_came_to_the_table_make_a_full_and_rated_game(world):
    await world.start("north", "east", rounds=4)
    state = await world.stored()
    assert (state.game.rounds, state.table.rated) == (2, True)


async def test_the_length_goes_along_to_a_thread(world):
    await world.start("first", computers=1)
    second = world.player("second")
    await second.tap("Open in a thread", await second.slash("new", rounds=1))
    assert (await world.stored()).table.rounds == 1


async def test_players_agree_to_finish_and_the_later_deals_stay_secret(world):
    north, east, south = players = await world.start(*NAMES[:3])
    while not (await world.stored()).game.results:
        await world.play(players, 1)
    await agree(north)
    assert "finish after this round: north. Still missing: east, south." in world.table().text
    await east.tap("Finish after this round", world.table())
    assert "Only full games are rated" in east.last.text
    await east.press(east.last.yes, east.last)
    await world.restart()
    assert (await world.stored()).game.rounds == 3
    await agree(south)
    assert "finishes after this round" in world.table().text
    assert "Rated" not in world.table().text
    assert "Finish after this round" not in south.last.labels
    await world.restart()

    state = await play_on(world, players)
    assert (state.table.status, len(state.game.round_scores)) == (Status.FINISHED, 2)
    assert not world.sql("SELECT * FROM ratings")
    assert len(json.loads((await north.slash("export")).file)["deals"]) == 2
    await north.tap("Download my data", await north.slash("privacy"))
    assert len(json.loads(north.last.file)["records"]["1"]["deals"]) == 2
    await north.tap("Rematch", world.table())
    assert (await world.stored()).table.rounds == 0


async def test_a_vote_can_be_withdrawn_and_is_for_its_own_round_alone(world):
    north, east = players = await world.start("north", "east", computers=1)
    await agree(north)
    await north.tap("Play all the rounds")
    await agree(east)
    assert (await world.stored()).game.rounds == 3
    for player in players:
        await player.hand()
    while not (await world.stored()).game.results:
        await world.play(players, 1)
    assert "Votes to finish" not in world.table().text
    for player in players:
        await player.forge("finish:1:0:1", player.panel)
    assert (await world.stored()).game.rounds == 3


async def test_whoever_leaves_completes_the_vote_and_still_forfeits(world):
    north, east, south = players = await world.start(*NAMES[:3])
    await world.play(players, 6)
    await agree(north)
    await agree(east)
    await south.confirm("leave")
    assert (await play_on(world, [north, east])).game.rounds == 1
    points = dict(world.sql("SELECT name, points FROM ratings"))
    assert points["north"] == points["east"] > points["south"]


async def test_the_daily_deal_and_the_tutorial_keep_their_length(world):
    north = world.player("north")
    for table_id, command in enumerate(("daily", "tutorial"), 1):
        panel = await north.slash(command)
        assert "Finish after this round" not in (await north.tap("Options")).labels
        await north.forge(f"finish:{table_id}:0:1", panel)
        assert (await world.stored()).game.rounds == 3
