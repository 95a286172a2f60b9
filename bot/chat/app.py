"""The parts of a running bot that handlers and self-updating messages share."""

from dataclasses import dataclass, field

import discord

from bot.chat.formatters import Formatters
from bot.chat.publish.edit_queue import EditQueue
from bot.chat.publish.rate_limiter import RateLimiter
from bot.services import Services
from bot.settings import Settings


@dataclass(frozen=True)
class App:
    """Holds them, and does nothing itself. `ScoutClient.setup_hook` builds it."""

    client: discord.Client
    settings: Settings
    services: Services
    formatters: Formatters
    limiter: RateLimiter = field(default_factory=RateLimiter)
    edits: EditQueue = field(default_factory=EditQueue)
