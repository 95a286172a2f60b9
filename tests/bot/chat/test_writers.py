"""The order of requests, which SimCord's instant answers cannot disturb."""

import asyncio
import weakref
from dataclasses import replace

import pytest

from bot.chat.publish import edit_queue
from bot.chat.publish.rate_limiter import BURST, Priority, RateLimiter
from bot.chat.publish.writer import LiveMessage
from bot.chat.sending import message_arguments
from bot.model.state import TableState
from bot.scheduler import Scheduler
from bot.screens.layout import Screen, Upload
from engine import Game
from tests.bot.prepared import table_for


class Slow(LiveMessage):
    def __init__(self, state, scheduler):
        super().__init__(state, scheduler, on_outage=lambda table_id: None)
        self.landed, self.may_land = [], asyncio.Event()

    @property
    def behind(self):
        return self.outdated and not self._holds

    async def write(self):
        with self.sending():
            version = self.state.table.version
            await self.may_land.wait()
            self.landed.append(version)


async def test_a_slow_edit_skips_old_states_and_never_has_the_last_word():
    scheduler, table = Scheduler(), table_for(Game.deal(2, 0))
    message = Slow(TableState(table), scheduler)
    message.wake()
    await asyncio.sleep(0)
    for version in (1, 3, 2):
        message.update(TableState(replace(table, version=version)))
    with message.sending():  # a tap's answer overtakes the edit in flight
        message.landed.append(message.state.table.version)
    message.may_land.set()
    await scheduler.close(5)
    assert message.landed == [3, 0, 3]


async def test_past_the_burst_pings_go_before_refreshes():
    limiter, order = RateLimiter(), []

    async def ask(priority):
        await limiter.acquire(priority)
        order.append(priority)

    await asyncio.gather(*map(ask, [Priority.REFRESH] * (BURST + 4) + [Priority.PING]))
    assert order.index(Priority.PING) < BURST + 4


async def test_a_backlog_of_edits_lets_a_tap_through():
    queue, order = edit_queue.EditQueue(), []

    async def edit():
        async with queue.prompt():
            order.append("edit")

    async def tap():
        await asyncio.sleep(0)
        order.append("tap")

    await asyncio.gather(*(edit() for _ in range(20)), tap())
    assert (order.index("tap"), len(order)) == (edit_queue.STARTS_A_PASS, 21)


@pytest.mark.parametrize(("cpu", "tables"), [(0.5, 20), (0.9, edit_queue.OTHERS_WHILE_BUSY)])
async def test_tables_give_way_on_a_busy_process_and_panels_do_not(monkeypatch, cpu, tables):
    now, started, answered = 0, [], asyncio.Event()
    monkeypatch.setattr(edit_queue, "perf_counter", lambda: now)
    monkeypatch.setattr(edit_queue, "thread_time", lambda: now * cpu)
    queue, now = edit_queue.EditQueue(), 1

    async def edit(name, place):
        async with place():
            started.append(name)
            await answered.wait()

    kinds = [("table", queue.when_convenient), ("panel", queue.prompt)]
    edits = asyncio.gather(*(edit(*kind) for kind in kinds * 20))
    for _ in range(100):
        await asyncio.sleep(0)
    assert (started.count("table"), started.count("panel")) == (tables, 20)
    answered.set()
    await edits
    assert len(started) == 40


async def test_a_sent_picture_is_freed_at_once():
    file = message_arguments(Screen([], Upload("chart.png", b"a chart")))["file"]
    content = weakref.ref(file.fp)
    file.close()
    del file
    assert content() is None
