"""The CPU that the bot spends on a card tap, beside what the floor spends on the same taps."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle
from math import ceil
from random import Random
from time import monotonic

import orjson

from bot.screens import actions
from tools.load.fake_discord.errors import Json
from tools.load.fake_discord.model import Channel, Interaction, Message, User
from tools.load.fake_discord.state import ACK_SECONDS, DiscordState
from tools.load.floor import PANEL_FILE
from tools.load.harness import FLOOR, Harness, harnessed
from tools.load.reading import by_action
from tools.load.timings import Timings, percentile

_TAPS_A_SECOND = 3  # for each panel, which is under the bot's limit for one person
_TURN_SECONDS = 1  # the two take short turns, so that a busy machine slows both alike


@dataclass
class _Tapper:
    """Taps cards at a steady rate, and adds up the CPU that one program spends on them."""

    harness: Harness
    panels: Sequence[Message]
    acks: Timings = field(default_factory=Timings)
    cpu_seconds: float = 0
    _unanswered: int = 0
    _random: Random = field(default_factory=lambda: Random(0))

    async def tap(self, seconds: float) -> None:
        child = self.harness.child
        cpu, start = child.cpu_seconds(), monotonic()
        rate = _TAPS_A_SECOND * len(self.panels)
        for number, panel in zip(range(round(seconds * rate)), cycle(self.panels), strict=False):
            await asyncio.sleep(start + number / rate - monotonic())
            assert panel.only_for
            card = self._random.choice(by_action(panel)[actions.TapCard])
            self._unanswered += 1
            self.harness.server.world.click(panel.only_for, panel, card, self._answered)
        await child.until(lambda: not self._unanswered, "answer")
        # Reading the replies is part of the cost.
        await asyncio.sleep(2 * self.harness.server.delay)
        self.cpu_seconds += child.cpu_seconds() - cpu

    @property
    def microseconds(self) -> float:
        return 1e6 * self.cpu_seconds / len(self.acks.between())

    def _answered(self, event: Interaction, at: float | None) -> None:
        self._unanswered -= 1
        self.acks.add(event.sent, at or event.sent + ACK_SECONDS)


async def compare(bot_harness: Harness, panels: Sequence[Message], seconds: float) -> Json:
    """Tap the cards on `panels` for `seconds`, and copies of them at the floor for as long."""
    bot = _Tapper(bot_harness, panels)
    await bot.tap(1)  # so that each panel has a card selected, as the floor's should
    sized = sorted((orjson.dumps(panel.layout) for panel in panels), key=len)
    typical = sized[len(sized) // 2]
    world = DiscordState()
    copies = [_copy(typical, world.add_channel(), panels[0]) for _ in panels]
    async with harnessed(FLOOR, world, delay=bot_harness.server.delay) as floor_harness:
        (floor_harness.folder / PANEL_FILE).write_bytes(typical)
        await floor_harness.start()
        await _Tapper(floor_harness, copies).tap(1)
        bot, floor = _Tapper(bot_harness, panels), _Tapper(floor_harness, copies)
        turns = ceil(seconds / _TURN_SECONDS)
        for _ in range(turns):
            await bot.tap(seconds / turns)
            await floor.tap(seconds / turns)
    return {
        "tap_cpu_us": round(bot.microseconds),
        "floor_cpu_us": round(floor.microseconds),
        "tap_cpu_ratio": round(bot.microseconds / floor.microseconds, 2)
        if floor.cpu_seconds
        else None,
        "tap_ack_p99_ms": percentile(bot.acks.between(), 99),
        "floor_ack_p99_ms": percentile(floor.acks.between(), 99),
        "panel_bytes": len(typical),
    }


def _copy(layout: bytes, channel: Channel, like: Message) -> Message:
    copy = Message(channel, Interaction(User(), channel, 0, like, None), like.flags)
    copy.write({"components": orjson.loads(layout)})
    return copy
