"""SCOUT for Discord."""

# Lazy, so that `scout-bot --help` does not wait for discord.py.
lazy from bot.chat.client import ScoutClient
lazy from bot.settings import Settings


def create_client(settings: Settings | None = None) -> ScoutClient:
    """The bot, set up from the environment. It opens its database when it logs in."""
    return ScoutClient(settings or Settings())
