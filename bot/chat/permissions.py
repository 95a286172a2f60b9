"""The permissions that the bot needs, and which of them it lacks."""

import discord

from bot.model import Refusal

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def install_link(application_id: int) -> str:
    """For a person to add the commands to their own account."""
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"


def is_tokens_only(interaction: discord.Interaction) -> bool:
    """Whether it came through a person's own install, from somewhere that the bot is not."""
    if lacks_bot_user(interaction):
        return interaction.is_user_integration() and not interaction.is_guild_integration()
    return bool(interaction.context.private_channel)


def may_post_through_app(interaction: discord.Interaction) -> bool:
    """In a server that does not let this person use external apps, Discord hides the answers."""
    return not interaction.guild_id or interaction.permissions.use_external_apps


def may_post(interaction: discord.Interaction) -> bool:
    """Whether the person could post there themselves. A button works even where they could not."""
    allowed, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    return not interaction.guild_id or (
        allowed.send_messages_in_threads if in_thread else allowed.send_messages
    )


def can_see(interaction: discord.Interaction, channel_id: int) -> bool:
    """False where that is not certain, as for a private thread, whose members are not known."""
    guild, member = interaction.guild, interaction.user
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if channel is None or not isinstance(member, discord.Member):
        return False
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return False
    allowed = channel.permissions_for(member)
    private = isinstance(channel, discord.Thread) and channel.is_private()
    return allowed.view_channel and (allowed.manage_threads or not private)


def lacks_bot_user(interaction: discord.Interaction) -> bool:
    """Whether it came from a server that has added only the commands."""
    return bool(interaction.guild_id and not interaction.client.get_guild(interaction.guild_id))


def posting_obstacle(interaction: discord.Interaction) -> Refusal | None:
    """What keeps the bot from posting where `interaction` came from."""
    allowed, channel = interaction.app_permissions, interaction.channel
    if lacks_bot_user(interaction):
        return Refusal.NEEDS_BOT_USER
    if not allowed.view_channel:
        return view_obstacle(interaction)
    if not isinstance(channel, discord.Thread):
        return None if allowed.send_messages else Refusal.NEEDS_SEND
    if channel.locked and not allowed.manage_threads:
        return Refusal.THREAD_LOCKED
    return None if allowed.send_messages_in_threads else Refusal.NEEDS_SEND_IN_THREADS


def thread_obstacle(interaction: discord.Interaction, *, in_forum: bool = False) -> Refusal | None:
    """What keeps the bot from opening a thread where `interaction` came from, and posting in it."""
    allowed = interaction.app_permissions
    if not allowed.view_channel:
        return Refusal.NEEDS_VIEW
    if not allowed.send_messages_in_threads:
        return Refusal.NEEDS_SEND_IN_THREADS
    return None if in_forum or allowed.create_public_threads else Refusal.NEEDS_CREATE_THREADS


def event_obstacle(interaction: discord.Interaction) -> Refusal | None:
    no_pictures = None if interaction.app_permissions.attach_files else Refusal.NEEDS_ATTACH
    return posting_obstacle(interaction) or thread_obstacle(interaction) or no_pictures


def view_obstacle(interaction: discord.Interaction) -> Refusal:
    """Why the bot has no access to where `interaction` came from."""
    channel = interaction.channel
    if isinstance(channel, discord.Thread) and channel.is_private():
        parent = channel.parent
        if parent and parent.permissions_for(parent.guild.me).view_channel:
            return Refusal.NEEDS_THREAD_ACCESS
    return Refusal.NEEDS_VIEW
