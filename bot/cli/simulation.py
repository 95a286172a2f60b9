"""The real bot in SimCord's in-memory Discord: one server, one channel and one player."""

import asyncio
import time
from base64 import b64decode
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import discord
import simcord
from simcord.backend.cdn import CDN_BASE

from bot import create_client
from bot.chat.card_emoji import CARDS, PAUSE
from bot.chat.workarounds import omit_voice_warnings
from bot.settings import Settings

_TICK = 1  # seconds
# The preview does not scroll to a command's answer, and Enter picks an option where there are any.
_TOPIC = "New here? Type /scout tutorial. Send commands with the arrow; scroll down for the answer."


class Simulation(NamedTuple):
    """A running bot, with the channel and the player that it is shown to."""

    env: simcord.Env
    channel: simcord.ChannelHandle
    player: simcord.MemberActor

    async def keep_time(self, until: Coroutine[Any, Any, None]) -> None:
        """Make SimCord's standing clock follow the real one, or the limit on taps would fill up.

        `Env.advance_time` will not do: it refuses to overlap with a tap in the browser.
        """
        backend, end = self.env.backend, asyncio.create_task(until)
        while not end.done():
            before = time.monotonic()
            await asyncio.wait([end], timeout=_TICK)
            backend.advance_clock(time.monotonic() - before)
            # SimCord keeps every request for tests to read, which a long sitting cannot afford.
            backend.transcript.clear()
            backend.http_requests.clear()


@asynccontextmanager
async def simulation() -> AsyncIterator[Simulation]:
    """It reads none of the operator's settings, and its database is deleted at the end."""
    omit_voice_warnings()
    with TemporaryDirectory(prefix="scout-demo-") as folder:
        # The preview shows nothing until the bot is idle, so a pause between moves is only a wait.
        client = create_client(Settings.model_construct(data_dir=Path(folder), computer_pace=0))
        env = simcord.Env(client, shard_count=1)
        env.backend.bot_user.name = "SCOUT"
        env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
        try:
            await env.start()
            while len(env.backend.application_emojis) < len(CARDS):
                await env.advance_time(PAUSE)
            server = env.create_guild("Demo")
            channel = server.create_text_channel("scout", topic=_TOPIC)
            admin = server.create_role("Admin", permissions=discord.Permissions(administrator=True))
            member = server.add_member(env.create_user("Player"), roles=[admin])
            await env.settle()
            yield Simulation(env, channel, member)
        finally:
            await env.shutdown()
            await client.close()  # SimCord never does


def card_faces(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """The emoji that the bot uploaded, as the preview's `assets`. SimCord drops the pictures."""
    ids = {emoji.name: emoji.id for emoji in env.backend.application_emojis.values()}
    uploads = (call.json for call in env.http_requests if call.path.endswith("/emojis"))
    return {
        f"{CDN_BASE}/emojis/{ids[upload['name']]}.png": (
            f"{upload['name']}.png",
            b64decode(upload["image"].partition(",")[2]),
        )
        for upload in uploads
        if upload
    }
