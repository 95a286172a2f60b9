"""Creating a thread, or a forum post, for a new table."""

from __future__ import annotations

import discord

from bot.chat.publish.rate_limiter import Priority, RateLimiter
from bot.model import Refusal, RefusalError


async def create_thread(interaction: discord.Interaction, limiter: RateLimiter, name: str) -> int:
    """In the interaction's channel, or beside it if that is a thread. Returns its id."""
    channel, allowed = interaction.channel, interaction.app_permissions
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel | discord.ForumChannel):
        raise RefusalError(Refusal.NO_THREADS_HERE)
    in_forum = isinstance(parent, discord.ForumChannel)
    lacking = Refusal.NEEDS_SEND if in_forum else Refusal.NEEDS_CREATE_THREADS
    if not allowed.view_channel:
        raise RefusalError(Refusal.NEEDS_VIEW)
    if not allowed.send_messages_in_threads:
        raise RefusalError(Refusal.NEEDS_SEND_IN_THREADS)
    if not (in_forum or allowed.create_public_threads):
        raise RefusalError(lacking)
    await limiter.acquire(Priority.PING)
    try:
        if isinstance(parent, discord.ForumChannel):
            return (await parent.create_thread(name=name, content="🃏")).thread.id
        news = discord.ChannelType.news_thread
        kind = news if parent.is_news() else discord.ChannelType.public_thread
        return (await parent.create_thread(name=name, type=kind)).id
    except discord.Forbidden:
        raise RefusalError(lacking) from None
    except discord.HTTPException:
        raise RefusalError(Refusal.THREAD_FAILED) from None
