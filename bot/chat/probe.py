"""Finding out whether a player could tap, and get an answer, right now."""

import asyncio

import discord

from bot.chat.errors import FAILURES, is_transient
from bot.chat.publish.rate_limiter import Priority, RateLimiter
from bot.chat.workarounds import ping_gateway, safe_to_cancel

SLOWEST = 4  # seconds; with round trips slower than this, Discord's three for an answer are gone


async def discord_is_reachable(client: discord.AutoShardedClient, limiter: RateLimiter) -> bool:
    """Taps arrive over the gateway and are answered over REST, and either can fail alone."""
    await limiter.acquire(Priority.PING)
    try:
        async with asyncio.timeout(SLOWEST):
            for shard in client.shards.values():
                await ping_gateway(shard)
            with safe_to_cancel(client):
                await client.application_info()
    except FAILURES as error:
        return not is_transient(error)  # a refusal is an answer too
    return True
