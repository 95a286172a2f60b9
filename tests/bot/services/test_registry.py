import asyncio
from functools import partial

from bot.model import Clock, Kind, Status
from bot.storage import Store
from bot.tables import clocks, ending
from tests.bot.prepared import caller, played, started


async def add_game(services, number):
    return await services.registry.add(played(started(2, id=number, channel_id=number), 4))


async def test_games_that_end_together_each_build_on_the_others_rating(services):
    games = [await add_game(services, number) for number in range(1, 5)]
    await asyncio.gather(*(services.registry.change(game.id, played) for game in games))
    assert [(await services.scores.rating(caller(user))).games for user in (1, 2)] == [4, 4]


async def test_postponing_waits_for_a_change_in_flight_and_tells_the_listeners(services, clock):
    registry, heard = services.registry, []
    state = await add_game(services, 1)
    registry.connect([heard.append], lambda table_id: None)
    clock.now = 100
    await asyncio.gather(
        registry.change_table(1, partial(ending.vote_to_end, user=2)),
        registry.postpone(100),
        registry.change_table(1, partial(ending.vote_to_end, user=2, vote=False)),
    )
    deadline, version = state.table.deadline, state.table.version
    assert [(each.table.version - version, each.table.deadline - deadline) for each in heard] == [
        (1, 0),
        (2, 100),
        (3, 100),
    ]
    assert await Store(services.database).tables.load(1) == heard[-1] == await registry.get(1)


async def test_postponing_gives_no_more_than_a_fresh_turn_and_leaves_idle_tables_be(
    services, clock
):
    await add_game(services, 1)
    await services.registry.add(started(1, 1, id=2))
    services.registry.connect([(heard := []).append], lambda table_id: None)
    clock.now = 50
    await services.registry.postpone(3600)
    assert [(state.id, state.table.deadline, state.table.due) for state in heard] == [(1, 170, 170)]
    assert (await services.registry.get(2)).table.expires_at == 50 + clocks.GAME_LIFE


async def test_postponing_keeps_the_time_that_an_events_players_have_to_arrive(services, clock):
    state = await services.registry.add(started(3, event_id=9, clock=Clock.BLITZ))
    clock.now = 15
    await services.registry.postpone(10)
    table = (await services.registry.get(state.id)).table
    assert table.deadline == table.due == clocks.TIME_TO_ARRIVE + 10
    await services.registry.postpone(3600)
    assert (await services.registry.get(state.id)).table.deadline == 15 + clocks.TIME_TO_ARRIVE


async def test_a_daily_deal_past_its_time_expires_instead_of_changing(services, clock):
    state = await services.registry.add(started(1, 2, kind=Kind.DAILY))
    clock.now = state.table.expires_at
    assert (await services.registry.get(1)).table.open  # reading changes nothing
    after = await services.registry.change(1, played)
    assert (after.table.status, after.game) == (Status.EXPIRED, state.game)
