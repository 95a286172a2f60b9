"""The permissions that the bot needs, and what to say when it lacks one."""

from __future__ import annotations

import discord

from bot.language import mark

NO_VIEW = mark("I need the **View Channel** permission here. Please ask an admin for it.")
NO_SEND = mark("I need the **Send Messages** permission here. Please ask an admin for it.")
NO_SEND_IN_THREADS = mark(
    "I need the **Send Messages in Threads** permission here. Please ask an admin for it."
)
NO_THREADS = mark(
    "I need the **Create Public Threads** permission here. Please ask an admin for it."
)
NO_FILES = mark("I need the **Attach Files** permission to post the picture of the scores.")
LOCKED = mark("This thread is locked, so I cannot post in it. A moderator can unlock it.")

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def obstacle(interaction: discord.Interaction) -> str | None:
    """What keeps the bot from posting where `interaction` came from, as a catalogue entry."""
    allowed, channel = interaction.app_permissions, interaction.channel
    if not allowed.view_channel:
        return NO_VIEW
    if not isinstance(channel, discord.Thread):
        return None if allowed.send_messages else NO_SEND
    if channel.locked and not allowed.manage_threads:
        return LOCKED
    return None if allowed.send_messages_in_threads else NO_SEND_IN_THREADS
