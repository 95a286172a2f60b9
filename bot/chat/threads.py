"""Creating a thread, or a forum post, for a new table."""

from contextlib import suppress

import discord

from bot.chat.errors import FAILURES
from bot.chat.permissions import lacks_bot_user, thread_obstacle
from bot.chat.publish.rate_limiter import Priority, RateLimiter
from bot.model import Refusal, RefusalError


async def create_thread(
    interaction: discord.Interaction, limiter: RateLimiter, name: str
) -> discord.Thread:
    """In the interaction's channel, or beside it if that is a thread."""
    channel = interaction.channel
    if lacks_bot_user(interaction):
        raise RefusalError(Refusal.NEEDS_BOT_USER)
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel | discord.ForumChannel):
        raise RefusalError(Refusal.NO_THREADS_HERE)
    in_forum = isinstance(parent, discord.ForumChannel)
    lacking = Refusal.NEEDS_SEND if in_forum else Refusal.NEEDS_CREATE_THREADS
    if obstacle := thread_obstacle(interaction, in_forum=in_forum):
        raise RefusalError(obstacle)
    await limiter.acquire(Priority.PING)
    try:
        if isinstance(parent, discord.ForumChannel):
            return (await parent.create_thread(name=name, content="🃏")).thread
        return await thread_in(parent, name)
    except discord.Forbidden:
        raise RefusalError(lacking) from None
    except discord.HTTPException:
        raise RefusalError(Refusal.THREAD_FAILED) from None


async def thread_in(channel: discord.TextChannel, name: str) -> discord.Thread:
    news = discord.ChannelType.news_thread
    kind = news if channel.is_news() else discord.ChannelType.public_thread
    return await channel.create_thread(name=name, type=kind)


def thread_name(table_number: int) -> str:
    """It names nobody, because erasing their data could not change it."""
    return f"SCOUT · {table_number}"


async def add_member(thread: discord.Thread, user: int, limiter: RateLimiter) -> None:
    """That puts it in their list of channels. Without it they still have the link."""
    await limiter.acquire(Priority.POST)
    with suppress(*FAILURES):
        await thread.add_user(discord.Object(user))
