"""Outages over the wire, with every time about ten times shorter than it really is."""

import asyncio
import signal

import pytest

from tests.bot.cli.conftest import answer, eventually, sql, tap
from tools.load.fake_discord.model import User

QUICK = """
from bot.model import Clock
from bot.chat import probe
from bot.services import downtime, timers
Clock.seconds = 3
probe.SLOWEST = 0.6
downtime.CHECK_EVERY, downtime.SHORTEST_OUTAGE, downtime.FRESH, timers.RETRY = 1, 1, 0.1, 0.5
"""


@pytest.mark.parametrize("outage", ["silent network", "silent gateway", "503", "suspend"])
async def test_nobody_misses_a_turn_in_an_outage(running, discord, outage):
    world, host, guest = discord.world, User(), User()
    channel = world.add_channel()
    bot = await running(FIRST=QUICK)
    table = await answer(world, host, channel, "new", clock="blitz")
    await tap(world, guest, table, "Join")
    await tap(world, host, table, "Start")
    for user in (host, guest):
        await answer(world, user, channel, "play", move="keep")
    ((moves,),) = sql("SELECT count(*) FROM moves")

    discord.unavailable = outage == "503"
    if outage == "silent network":
        discord.passing.clear()
    if outage.startswith("silent"):
        world.gateway.passing.clear()
    if outage == "suspend":
        bot.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(5)
    discord.unavailable = False
    discord.passing.set()
    world.gateway.passing.set()
    bot.process.send_signal(signal.SIGCONT)

    await bot.says("every table gets that back")
    assert sql("SELECT (SELECT count(*) FROM moves), max(missed) FROM seats") == [(moves, 0)]
    await eventually(lambda: "Time ran out" in table.text)  # and then the clock does run
