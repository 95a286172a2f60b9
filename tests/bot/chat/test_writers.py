"""The order of requests, which SimCord's instant answers cannot disturb."""

import asyncio
from dataclasses import replace

from bot.chat.publish.edit_queue import STARTS_A_PASS, EditQueue
from bot.chat.publish.rate_limiter import BURST, Priority, RateLimiter
from bot.chat.publish.writer import LiveMessage
from bot.model.state import TableState
from bot.scheduler import Scheduler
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


async def test_a_backlog_of_edits_lets_a_tap_through_and_keeps_tables_behind_panels():
    queue, order = EditQueue(), []

    async def edit(name, turn):
        await turn()
        order.append(name)

    async def tap():
        await asyncio.sleep(0)
        order.append("tap")

    tables = [edit("table", queue.table_turn) for _ in range(20)]
    panels = [edit("panel", queue.panel_turn) for _ in range(20)]
    await asyncio.gather(*tables, *panels, tap())
    assert order.index("tap") <= STARTS_A_PASS
    before_the_last_panel = order[: -order[::-1].index("panel")]
    assert before_the_last_panel.count("table") <= STARTS_A_PASS + 1
    assert order.count("table") == 20
