import pytest

from bot.model import MINUTE


def ratings(world):
    return {
        name: (points, games)
        for name, points, games in world.sql("SELECT name, points, games FROM ratings")
    }


async def test_one_rated_game_puts_its_people_on_the_board_once(world):
    north, south = await world.finish("north", "south", computers=1)
    await world.restart()
    game = (await world.stored()).game
    rated = ratings(world)
    assert {name: games for name, (_, games) in rated.items()} == {"north": 1, "south": 1}
    assert (rated["north"] > rated["south"]) == (game.totals[0] > game.totals[2])
    assert f"north **{rated['north'][0]}?** · 1 game" in (await south.slash("leaderboard")).text

    stats, points = (await north.slash("stats")).text, [each[0] for each in game.round_scores]
    assert f"Wins: **{int(0 in game.winners)}**" in stats
    assert f"Best round: **{max(points):+}**".replace("-", "−") in stats
    assert f"round: **{sum(points) / 3:+.1f}**".replace("-", "−") in stats
    assert f"unbeaten in **{sum(result.ender == 0 for result in game.results)}** of 3" in stats


@pytest.mark.parametrize("why", ["one person", "unrated", "all agreed", "outside moderator"])
async def test_games_that_change_no_rating(world, why):
    if why == "one person":
        await world.finish("north", computers=1)
    elif why == "unrated":
        await world.finish("north", "south", rated=False)
    else:
        players = await world.start("north", "south")
        await world.play(players, 6)
        if why == "all agreed":
            await players[0].slash("end")
        last = players[1] if why == "all agreed" else world.player("m", manage_messages=True)
        await last.confirm("end")
    assert not (await world.stored()).table.open
    assert ratings(world) == {}


@pytest.mark.parametrize("how", ["leaves", "idles", "hands over", "ends it", "is replaced"])
async def test_whoever_walks_out_ranks_last_even_if_their_seat_wins(world, how):
    quitter = world.player("quitter", manage_messages=True)
    _, *players = everybody = await world.start(quitter, "stayer")
    while not (await world.stored()).game.results:
        await world.play(everybody, 1)
    if how == "idles":
        while (await world.stored()).table.seats[0].missed < 2:
            await world.play(players)
            await world.wait(2 * MINUTE)
    elif how == "hands over":
        await quitter.slash("away")
    elif how == "ends it":
        assert "you forfeit" in (await quitter.slash("end")).text
        await quitter.tap("End game")
    else:
        await quitter.confirm("leave")
    if how == "is replaced":
        players.append(newcomer := world.player("newcomer"))
        newcomer.panel = await newcomer.slash("join")
    await world.play(players)

    assert not (await world.stored()).table.open
    rated = ratings(world)
    assert set(rated) == {"quitter", "stayer"}
    assert rated["quitter"] < rated["stayer"]
    assert world.sql("SELECT wins FROM stats WHERE user_id = ?", quitter.id) in ([], [(0,)])


async def test_being_rated_is_fixed_at_the_start(world):
    players = await world.start("north", "south")
    admin = world.player("admin", manage_guild=True)
    await admin.slash("settings")
    await admin.tap("Unrated")
    await world.play(players)
    assert len(ratings(world)) == 2


async def test_keeping_off_the_board_paging_and_a_new_season(world, monkeypatch):
    monkeypatch.setattr("bot.services.boards.LINES_A_PAGE", 1)
    north, south = await world.start("north", "south")
    while not (await world.stored()).game.results:
        await world.play([north, south], 1)
    await south.confirm("leave")
    await north.confirm("end")
    assert "🥇 north" in (await north.slash("leaderboard")).text
    assert "🥈 south" in (await north.tap("Next ›")).text
    await north.tap("Keep me off the boards")
    assert "🥇 south" in (await south.slash("leaderboard")).text
    assert "🥇 north" in (await north.tap("Show me on the boards")).text

    assert "Manage Server" in (await south.forge("season:1", south.last)).text
    admin = world.player("admin", manage_guild=True)
    await admin.slash("settings")
    await admin.tap("New season")
    assert ratings(world)
    await admin.tap("End the season")
    assert "Nobody is ranked" in (await south.slash("leaderboard")).text


async def test_a_rematch_of_a_short_unrated_game_stays_unrated_at_full_length(world):
    north, east, south = await world.finish("north", "east", "south", rounds=2, rated=False)
    result = world.table()
    for player in (north, east):
        await player.tap("Rematch", result)
    await south.tap("No thanks", world.alerts()[0])
    await north.slash("start")
    state = await world.stored()
    assert (state.game.players, state.game.rounds, state.table.rated) == (2, 2, False)
