import json
from random import Random

from bot.model import DAILY_GRACE, DAY, HOUR, Status
from tests.bot.world import running


async def play_daily(world, player):
    player.random = Random(0)
    player.panel = await player.slash("daily")
    assert await world.play([player])
    return await world.stored()


async def test_everybody_meets_the_same_deal_and_the_same_opponents(world):
    north, south = world.player("north"), world.player("south")
    first = await play_daily(world, north)
    await world.restart()
    second = await play_daily(world, south)
    assert first.id != second.id
    assert first.game == second.game

    board = await north.slash("daily")
    assert "1\\. north" in board.text
    assert "1\\. south" in board.text
    assert world.sql("SELECT count(*) FROM tables") == [(2,)]
    shared = await north.tap("Share")
    assert not shared.private
    assert "streak of 1 day" in shared.text
    assert not set(shared.text) & set("₀₁₂₃₄₅₆₇₈₉")


async def test_the_deal_comes_from_a_secret_and_not_from_the_source(tmp_path):
    deals = []
    for name in "ab":
        async with running(tmp_path / name) as world:
            await world.player("north").slash("daily")
            deals.append((await world.stored()).game.deals)
    assert deals[0] != deals[1]


async def test_todays_deal_stays_secret_until_the_day_is_over(world):
    north = world.player("north")
    state = await play_daily(world, north)
    assert not (await north.slash("history")).ids("replay")
    for action in ("replay:1:0", "decision:1:2:0", "retry:1:2"):
        assert "after midnight" in (await north.forge(action, north.last)).text
    for command in ("replay", "review", "export"):
        assert "after midnight" in (await north.slash(command)).text
    await north.slash("privacy")
    assert json.loads((await north.tap("Download my data")).file)["records"] == {}

    await world.wait(DAY)
    assert "after midnight" in (await north.slash("export")).text
    await world.wait(DAILY_GRACE)
    assert json.loads((await north.slash("export")).file).items() >= state.game.to_record().items()
    assert (await play_daily(world, north)).game.deals != state.game.deals
    assert "streak of 2 days" in (await north.slash("daily")).text
    await world.wait(2 * DAY)
    assert "Daily deals in a row: **0**" in (await north.slash("stats")).text


async def test_an_unfinished_try_has_no_stand_in_and_closes_after_midnight(world):
    north = world.player("north")
    panel = await north.slash("daily")
    assert "Nobody is waiting" in (await north.slash("away")).text
    await world.wait(23 * HOUR)
    assert "Keep" in (await north.slash("daily")).labels
    await world.restart(2 * HOUR, crash=False)
    assert "closes an hour after midnight" in (await north.tap("Keep", panel)).text
    assert (await world.stored()).table.status is Status.EXPIRED
    assert world.sql("SELECT * FROM daily_scores") == []


async def test_neither_quitting_nor_erasing_wins_a_second_try(world):
    north, south = world.player("north"), world.player("south")
    await south.slash("daily")
    await south.confirm("end")
    assert "no score" in (await south.slash("daily")).text

    await play_daily(world, north)
    await north.slash("privacy")
    await north.tap("Erase my data")
    await north.tap("Erase everything")
    assert "used today's try" in (await north.slash("daily")).text
    assert "north" not in (await south.slash("daily")).text
    await world.wait(DAY)
    assert "Keep" in (await north.slash("daily")).labels
