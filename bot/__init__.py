"""SCOUT for Discord."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.chat.client import ScoutClient
    from bot.settings import Settings


def create_client(settings: Settings | None = None) -> ScoutClient:
    """The bot, set up from the environment. It opens its database when it logs in."""
    # Imported here, so that `scout-bot --help` does not wait for discord.py.
    from bot.chat.client import ScoutClient
    from bot.settings import Settings

    return ScoutClient(settings or Settings())
