import asyncio
from functools import partial

from bot.model import Status
from bot.storage import Store
from bot.tables import ending
from tests.bot.prepared import caller, played, started


async def add_game(services, number):
    return await services.registry.add(played(started(2, id=number, channel_id=number), 4))


async def test_games_that_end_together_each_build_on_the_others_rating(services):
    games = [await add_game(services, number) for number in range(1, 5)]
    await asyncio.gather(*(services.registry.change(game.id, played) for game in games))
    assert [(await services.scores.rating(caller(user))).games for user in (1, 2)] == [4, 4]


async def test_postponing_waits_for_a_change_in_flight_and_tells_the_listeners(services):
    registry, heard = services.registry, []
    state = await add_game(services, 1)
    registry.connect([heard.append], lambda: None)
    await asyncio.gather(
        registry.change(1, partial(played, moves=1)),
        registry.postpone(100),
        registry.change_table(1, partial(ending.vote_to_end, user=1)),
    )
    deadline, version = state.table.deadline, state.table.version
    assert [(each.table.version - version, each.table.deadline - deadline) for each in heard] == [
        (1, 0),
        (2, 100),
        (3, 100),
    ]
    assert await Store(services.database).tables.load(1) == heard[-1] == await registry.get(1)


async def test_a_table_past_its_time_expires_instead_of_changing(services, clock):
    state = await add_game(services, 1)
    clock.now = state.table.expires_at
    assert (await services.registry.get(1)).table.open  # reading changes nothing
    after = await services.registry.change(1, played)
    assert (after.table.status, after.game) == (Status.EXPIRED, state.game)
