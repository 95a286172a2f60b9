"""One fault, or one busy person, does not spread."""

import asyncio
import json
import threading
from collections import Counter
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import pytest

from bot.model import Kind, Refusal, Status
from bot.services import Services, computers
from bot.services.thinking import ThinkingPool
from bot.storage import Store
from bot.tables.seating import seats_for
from engine import Game, Level, ai
from tests.bot.prepared import caller, played, started, step
from tools.bench.positions import long_round


class Gated(ThreadPoolExecutor):
    """Holds every job until `gate` is set."""

    gate = None

    def submit(self, work):
        return super().submit(lambda: self.gate.wait() and work())


@pytest.fixture
def gate(monkeypatch):
    monkeypatch.setattr(Gated, "gate", gate := threading.Event())
    yield gate
    gate.set()


async def test_a_move_goes_before_any_number_of_hints(gate):
    thinking, order = ThinkingPool(partial(Gated, 1)), []
    jobs = [asyncio.create_task(thinking.run(order.append, "hint")) for _ in range(300)]
    await asyncio.sleep(0.01)
    jobs.append(asyncio.create_task(thinking.run(order.append, "move", is_move=True)))
    await asyncio.sleep(0)
    gate.set()
    await asyncio.gather(*jobs)
    assert order.index("move") <= 2


@pytest.mark.parametrize("fault", ["dies", "hangs"])
async def test_the_daily_opponents_never_differ(gate, monkeypatch, fault):
    def dead():
        raise BrokenExecutor

    monkeypatch.setattr(computers, "THINKING_TIMEOUT", 0.02)
    broken, sound = ThinkingPool(dead if fault == "dies" else Gated), ThinkingPool()
    seats = seats_for(caller(1).person, (Level.HARD, Level.HARD))
    state, differs = started(3, kind=Kind.DAILY, seats=seats), False
    for _ in range(12):
        for seat in state.computers_to_move:
            move = await computers.choose(sound, state, seat)
            assert await computers.choose(broken, state, seat) == move
            differs |= (
                await computers.choose(broken, step(state, partial(replace, kind=Kind.SOLO)), seat)
                != move
            )
        state = played(state, 1)
    assert differs, "the stand-in would have played the same anyway"
    broken.close()


async def test_one_persons_pile_of_reviews_is_one_review_and_some_refusals(services, monkeypatch):
    judged = []
    monkeypatch.setattr(
        ai, "regret", lambda observation, move: judged.append(observation.seat) or (move, 1)
    )
    state = await services.registry.add(played(started(2)))
    # Loading takes the database's thread, which would give the first person a head start by chance.
    monkeypatch.setattr(services.registry, "get", lambda _: asyncio.sleep(0, state))
    outcomes = await asyncio.gather(
        *(services.reviews.review(caller(user), 1) for user in [1] * 20 + [2]),
        return_exceptions=True,
    )
    codes = [getattr(outcome, "code", None) for outcome in outcomes]
    assert codes == [None] * 3 + [Refusal.STILL_WORKING] * 17 + [None]
    assert Counter(judged) == {0: state.movers.count(1), 1: state.movers.count(2)}
    assert judged.index(1) < 5  # the other person's did not wait for it


async def test_a_step_of_a_long_replay_replays_only_a_few_moves(services, monkeypatch):
    game = played(started(3, game=long_round())).game
    await services.history.upload(
        caller(1), 0, partial(asyncio.sleep, 0, json.dumps(game.to_record()))
    )
    table_id = await Store(services.database).tables.last_id()

    async def at(turn):
        state = await services.history.revealed(caller(1), table_id)
        return await services.replays.game_at(1, state, turn)

    await at(0)
    play, plays = Game.play, []
    monkeypatch.setattr(Game, "play", lambda *arguments: plays.append(1) or play(*arguments))
    assert (await at(499)).moves == game.moves[:499]
    assert await at(10**6) == game
    assert len(plays) < 64


DAMAGE = [
    "UPDATE seats SET presence = 'gone' WHERE table_id = 1",
    "UPDATE seats SET level = 'godlike' WHERE table_id = 1",
    "UPDATE seats SET missed = 'x' WHERE table_id = 1",
    "UPDATE seats SET presence = x'ff' WHERE table_id = 1",
    "UPDATE moves SET move = x'ff' WHERE table_id = 1",
    "UPDATE deals SET seed = 9e999 WHERE table_id = 1",
    "DELETE FROM seats WHERE table_id = 1 AND seat = 1",
    "DELETE FROM deals WHERE table_id = 1",
    "UPDATE deals SET record = '[]' WHERE table_id = 1",
    "UPDATE tables SET due = NULL WHERE id = 1",
    "UPDATE tables SET due = 'soon', changed_at = 'x' WHERE id = 1",
    "UPDATE tables SET clock = 'sundial' WHERE id = 1",
    "UPDATE holders SET name = CAST(x'ff' AS TEXT) WHERE table_id = 1",
    "INSERT INTO people (user_id, alerts) VALUES (1, 'loudly')",
    "UPDATE servers SET clock = 'sundial'",
    "INSERT INTO ratings VALUES (1, 1, '', 'x', 'x', 'x', 'x')",
    "REPLACE INTO notes VALUES ('alive', 'yes')",
]


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_row_affects_no_other_game(services, tmp_path, clock, damage):
    for number in (1, 2):
        await services.registry.add(played(started(2, id=number, channel_id=number), 4))
    await services.database.write((damage, ()))

    restarted = await Services.open(services.database.path, clock, 0, ThinkingPool())
    try:
        await restarted.start(
            lambda state: None, partial(asyncio.sleep, 0, True), partial(asyncio.sleep, 0)
        )
        assert 2 in [state.id for state in await restarted.finder.games_of(1)]
        assert (await restarted.finder.current(caller(1))).id == 2
        await restarted.preferences.of_person(1)
        await restarted.preferences.of_server(1)
        assert (await restarted.registry.change(2, played)).table.status is Status.FINISHED
        await restarted.privacy.download(1)
        await restarted.privacy.erase(1)
        await asyncio.sleep(0.01)
    finally:
        await restarted.scheduler.close(1)
        await restarted.close()
