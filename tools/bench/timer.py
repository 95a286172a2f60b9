"""Timing one command or tap over the wire, from its event to the real bot's full answer."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from statistics import median
from time import monotonic
from typing import NamedTuple

from bot.chat.responder import DEFER_AFTER
from bot.screens.custom_id import Action
from tools.bench.watched import HOLDS_FILE
from tools.load.fake_discord.errors import Json
from tools.load.fake_discord.model import LOADING, Channel, Interaction, Message, User
from tools.load.harness import Harness
from tools.load.reading import by_action


class Timing(NamedTuple):
    """What one feature took, in milliseconds."""

    first: float  # with nothing cached
    usual: float  # the median
    hold: float  # the longest that the event loop could do nothing else
    opening: str  # its answer's first line, so that a quick refusal cannot pass for a quick answer


class _Timed(NamedTuple):
    """One request."""

    sent: float
    answered: float
    settled: float  # with its follow-ups
    opening: str


class Timer:
    """Asks one thing at a time of a bot that `tools.bench.watched` runs."""

    def __init__(self, harness: Harness) -> None:
        self.harness = harness
        self._world = harness.server.world
        self._timed = defaultdict[str, list[_Timed]](list)

    async def command(
        self, user: User, channel: Channel, name: str, options: Json | None = None, label: str = ""
    ) -> Message:
        def send() -> Interaction:
            return self._world.command(
                user, channel, f"scout {name}", options or {}, lambda *_: None
            )

        return await self._time(f"{label}/{name}", channel, send)

    async def tap(self, name: str, user: User, message: Message, button: Json) -> Message:
        def send() -> Interaction:
            return self._world.click(user, message, button, lambda *_: None)

        return await self._time(name, message.channel, send)

    async def explore(
        self, label: str, user: User, message: Message, done: set[type[Action]]
    ) -> None:
        """Tap one button of each kind that is not `done`, and then those that it leads to."""
        for action, (*_, button) in by_action(message).items():
            if action not in done and not message.deleted:
                done.add(action)
                answer = await self.tap(f"{label}{action.__name__}", user, message, button)
                await self.explore(label, user, answer, done)

    def record(self, name: str, since: float) -> None:
        """Something that took more than one answer."""
        self._timed[name].append(_Timed(since, monotonic(), monotonic(), ""))

    def timings(self) -> dict[str, Timing]:
        lines = (self.harness.folder / HOLDS_FILE).read_text().splitlines()
        holds = [tuple(map(float, line.split())) for line in lines]
        found = {}
        for name, requests in self._timed.items():
            waits = [1000 * (each.answered - each.sent) for each in requests]
            held = [
                1000 * seconds
                for ended, seconds in holds
                if any(each.sent < ended <= each.settled for each in requests)
            ]
            opening = requests[-1].opening
            found[name] = Timing(waits[0], median(waits), max(held, default=0), opening)
        return found

    async def _time(self, name: str, channel: Channel, send: Callable[[], Interaction]) -> Message:
        answers: list[tuple[float, Message]] = []

        def watch(message: Message) -> None:
            if (message.cause is event or message is event.clicked) and not message.flags & LOADING:
                answers.append((monotonic(), message))

        def is_answered() -> bool:
            """A tap that is acknowledged before the bot would defer it gets nothing more."""
            if event.clicked and event.answered and monotonic() - event.sent < DEFER_AFTER:
                answers.append((monotonic(), event.clicked))
            return bool(answers)

        earlier, channel.watcher = channel.watcher, watch
        event = send()
        await self.harness.child.until(is_answered, f"answer {name}", 120)
        channel.watcher = earlier
        at, message = answers[0]
        opening = message.text.strip().partition("\n")[0]
        await asyncio.sleep(2 * self.harness.server.delay)  # its follow-ups are not the next's cost
        self._timed[name].append(_Timed(event.sent, at, monotonic(), opening))
        return message
