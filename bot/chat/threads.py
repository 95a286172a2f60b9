"""Creating a thread, or a forum post, for a new table."""

from __future__ import annotations

from contextlib import suppress

import discord

from bot.chat.errors import FAILURES
from bot.chat.permissions import lacks_bot_user
from bot.chat.publish.rate_limiter import Priority, RateLimiter
from bot.model import Refusal, RefusalError


async def create_thread(
    interaction: discord.Interaction, limiter: RateLimiter, name: str
) -> discord.Thread:
    """In the interaction's channel, or beside it if that is a thread."""
    channel, allowed = interaction.channel, interaction.app_permissions
    if lacks_bot_user(interaction):
        raise RefusalError(Refusal.NEEDS_BOT_USER)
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
            return (await parent.create_thread(name=name, content="🃏")).thread
        news = discord.ChannelType.news_thread
        kind = news if parent.is_news() else discord.ChannelType.public_thread
        return await parent.create_thread(name=name, type=kind)
    except discord.Forbidden:
        raise RefusalError(lacking) from None
    except discord.HTTPException:
        raise RefusalError(Refusal.THREAD_FAILED) from None


async def add_member(thread: discord.Thread, user: int, limiter: RateLimiter) -> None:
    """That puts it in their list of channels. Without it they still have the link."""
    await limiter.acquire(Priority.POST)
    with suppress(*FAILURES):
        await thread.add_user(discord.Object(user))


def main_channel(interaction: discord.Interaction) -> int:
    """A public thread's parent, whose readers it shares, or else the place itself."""
    channel = interaction.channel
    if isinstance(channel, discord.Thread) and not channel.is_private():
        return channel.parent_id
    return interaction.channel_id or 0
