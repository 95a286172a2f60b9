"""`scout-bot`: run the bot until it is told to stop."""

import argparse
import logging
import sys

from bot.chat.client import ScoutClient
from bot.chat.workarounds import omit_component_parsing
from bot.cli import first_run, install_link, interpreter, login, thinker
from bot.cli.environment import load_settings
from bot.cli.errors import OperatorError
from bot.cli.lifetime import complete, until_stopped
from bot.cli.lock import sole_use
from bot.cli.logs import start_logging
from bot.cli.monitoring import monitoring
from bot.services.thinking import ThinkingPool
from bot.settings import Settings

log = logging.getLogger(__name__)


def run(_args: argparse.Namespace) -> int:
    settings = load_settings()
    if not settings.token and sys.stdin.isatty() and sys.stdout.isatty():
        first_run.set_up(settings)
        settings = load_settings()
    token = login.sendable(settings.token)
    start_logging(settings)
    try:
        with sole_use(settings.data_dir):
            complete(until_stopped(_serve(settings, token)), fast=True)
    except OperatorError:
        raise
    except Exception:
        log.exception("The bot crashed")  # through the log, which takes the tokens out
        return 1
    log.info("Stopped")
    return 0


async def _serve(settings: Settings, token: str) -> None:
    """Leaving the block closes the client, which finishes what is in flight."""
    log.info("Keeping games in %s", settings.database.absolute())
    client = ScoutClient(settings, ThinkingPool(thinker.ThinkingProcess))
    omit_component_parsing()
    interpreter.tune()
    async with client, monitoring(client, settings.monitoring_host, settings.monitoring_port):
        with login.explained(settings):
            await client.login(token)
            await install_link.set_defaults_once(client)
            await client.connect()
    if await client.gave_way():
        raise OperatorError("Stopped, to leave the games to the other copy on this DISCORD_TOKEN.")
