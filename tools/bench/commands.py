"""Every `/scout` command over the wire, from the event to the real bot's full answer."""

from __future__ import annotations

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack
from statistics import median
from time import monotonic
from typing import NamedTuple

from tools.bench import archive
from tools.load.child import RunError
from tools.load.fake_discord.errors import Json
from tools.load.fake_discord.model import LOADING, Channel, Message, User
from tools.load.fake_discord.state import DiscordState
from tools.load.harness import BOT, Harness, harnessed

_LOOKING_BACK = ("history", "stats", "leaderboard", "replay", "export", "review")
_ANY_TIME = ("help", "rules", "alerts", "privacy", "settings", "solo", "tutorial", "daily", "event")


class Step(NamedTuple):
    """One command to time."""

    user: User
    channel: Channel
    command: str
    options: Json = {}  # noqa: RUF012


class Answer(NamedTuple):
    """How long a command took, and what it said."""

    milliseconds: float
    opening: str  # its first line, so that a quick refusal cannot pass for a quick answer


async def time_commands(sizes: Sequence[int], repeats: int) -> dict[int, dict[str, Answer]]:
    """Medians, by the number of finished games stored.

    One bot runs for each size and they take turns, so that a busy machine slows all alike.
    """
    regular = User()
    async with AsyncExitStack() as stack:
        harnesses = {}
        for size in sizes:
            world = DiscordState()
            home, *_ = [world.add_channel() for _ in range(repeats + 2)]
            harnesses[size] = harness = await stack.enter_async_context(
                harnessed(BOT, world, delay=0.02)
            )
            await archive.fill(harness.database, size, home, regular)
        await asyncio.gather(*(harness.start_registered() for harness in harnesses.values()))
        answers = {size: defaultdict[str, list[Answer]](list) for size in sizes}
        for number in range(repeats + 1):
            for size, harness in harnesses.items():
                home, *fresh = harness.server.world.channels.values()
                for step in _script(regular, home, fresh[number]):
                    answers[size][step.command].append(await _ask(harness, step))
        for size, harness in harnesses.items():
            _require_sound(harness, set(answers[size]))
    return {
        size: {
            # The first of each is left out, as it loads code and fills caches.
            command: Answer(median(answer.milliseconds for answer in got[1:]), got[-1].opening)
            for command, got in by_command.items()
        }
        for size, by_command in answers.items()
    }


def _script(regular: User, home: Channel, fresh: Channel) -> Iterator[Step]:
    """An order in which each command has something to do."""
    host, guest, admin = User(), User(), User(manages_server=True)
    yield from (Step(regular, home, command) for command in _LOOKING_BACK)
    yield from (Step(admin, fresh, command) for command in _ANY_TIME)
    yield Step(host, fresh, "new", {"computers": 1})
    yield Step(guest, fresh, "join")
    yield from (Step(host, fresh, command) for command in ("start", "hand", "table", "games"))
    yield Step(host, fresh, "play", {"move": "keep"})
    yield from (Step(guest, fresh, command) for command in ("away", "leave"))
    yield Step(host, fresh, "end")


async def _ask(harness: Harness, step: Step) -> Answer:
    answers: list[Answer] = []

    def watch(message: Message) -> None:
        if message.cause is event and not message.flags & LOADING:
            opening = message.text.strip().partition("\n")[0]
            answers.append(Answer(1000 * (monotonic() - event.sent), opening))

    step.channel.watcher = watch
    name = f"scout {step.command}"
    event = harness.server.world.command(
        step.user, step.channel, name, step.options, lambda *_: None
    )
    await harness.child.until(lambda: answers, f"answer /{name}")
    await asyncio.sleep(2 * harness.server.delay)  # its follow-ups are not the next command's cost
    return answers[0]


def _require_sound(harness: Harness, timed: set[str]) -> None:
    (group,) = harness.server.world.commands
    if missed := {command["name"] for command in group["options"]} - timed:
        raise RunError(f"The benchmark has no step for {', '.join(sorted(missed))}")
    if harness.complaints()["logged_errors"]:
        raise harness.child.failure("logged an error")
