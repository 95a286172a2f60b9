"""The real bot in SimCord's in-memory Discord: one server, one channel and three people."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import discord
import simcord

from bot import create_client
from bot.chat.card_emoji import CARDS, PAUSE
from bot.chat.client import ScoutClient
from bot.chat.workarounds import omit_voice_warnings
from bot.cli.preview import LiveEnv
from bot.settings import Settings

_TICK = 0.1  # seconds
_PEOPLE = ("North", "East", "West")
_TOPIC = "Switch people above to play together"


class Simulation(NamedTuple):
    """A running bot, with the channel and the people that it is shown to."""

    env: simcord.Env
    channel: simcord.ChannelHandle
    people: list[simcord.MemberActor]

    @property
    def player(self) -> simcord.MemberActor:
        return self.people[0]

    @property
    def client(self) -> ScoutClient:
        assert isinstance(self.env.bot, ScoutClient)
        return self.env.bot

    async def keep_time(
        self, until: Coroutine[Any, Any, None], on_change: Callable[[], None]
    ) -> None:
        """Make SimCord's standing clock follow the real one, and tell when the bot has written.

        `Env.advance_time` will not do: it refuses to overlap with a tap in the browser.
        """
        backend, end = self.env.backend, asyncio.create_task(until)
        while not end.done():
            await asyncio.wait([end], timeout=_TICK)
            _catch_up(self.env)
            if not end.done() and any(call.method != "GET" for call in backend.http_requests):
                on_change()
            # SimCord keeps every request for tests to read, which a long sitting cannot afford.
            backend.transcript.clear()
            backend.http_requests.clear()


@asynccontextmanager
async def simulation(computer_pace: float = 0) -> AsyncIterator[Simulation]:
    """It reads none of the operator's settings, and its database is deleted at the end."""
    omit_voice_warnings()
    with TemporaryDirectory(prefix="scout-demo-") as folder:
        settings = Settings.model_construct(data_dir=Path(folder), computer_pace=computer_pace)
        client = create_client(settings)
        env = LiveEnv(client, shard_count=1)
        env.backend.bot_user.name = "SCOUT"
        try:
            await env.start()
            while len(env.backend.application_emojis) < len(CARDS):
                await env.advance_time(PAUSE)
            _catch_up(env)
            server = env.create_guild("Demo")
            channel = server.create_text_channel("scout", topic=_TOPIC)
            admin = server.create_role("Admin", permissions=discord.Permissions(administrator=True))
            people = [server.add_member(env.create_user(name), roles=[admin]) for name in _PEOPLE]
            await env.settle()
            yield Simulation(env, channel, people)
        finally:
            await env.shutdown()
            await client.close()  # SimCord never does


def _catch_up(env: simcord.Env) -> None:
    env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
