"""The order of requests, which SimCord's instant answers cannot disturb."""

import asyncio
from dataclasses import replace

from bot.chat.live import LiveMessage
from bot.chat.pacer import BURST, Pacer, Urgency
from bot.chores import Chores
from engine import Game
from tests.bot.prepared import table_for


class Slow(LiveMessage):
    def __init__(self, table, chores):
        super().__init__(table, chores)
        self.landed, self.may_land = [], asyncio.Event()

    @property
    def behind(self):
        return self.outdated and not self._sending

    async def write(self):
        with self.sending():
            version = self.table.version
            await self.may_land.wait()
            self.landed.append(version)


async def test_a_slow_edit_skips_old_states_and_never_has_the_last_word():
    chores, table = Chores(), table_for(Game.deal(2, 0))
    message = Slow(table, chores)
    message.wake()
    await asyncio.sleep(0)
    for version in (1, 3, 2):
        message.update(replace(table, version=version))
    with message.sending():  # a tap's answer overtakes the edit in flight
        message.landed.append(message.table.version)
    message.may_land.set()
    await chores.finish(5)
    assert message.landed == [3, 0, 3]


async def test_past_the_burst_pings_go_before_refreshes():
    pacer, order = Pacer(), []

    async def ask(urgency):
        await pacer.turn(urgency)
        order.append(urgency)

    await asyncio.gather(*map(ask, [Urgency.REFRESH] * (BURST + 4) + [Urgency.PING]))
    assert order.index(Urgency.PING) < BURST + 4
