"""What Discord's own Add App button asks a server for."""

import logging
from typing import Any

import discord

from bot.chat.client import ScoutClient
from bot.chat.command_sync import allows_user_installs
from bot.chat.errors import FAILURES, describe
from bot.chat.permissions import NEEDED, install_link

log = logging.getLogger(__name__)

_SCOPES = ["applications.commands", "bot"]
_DONE = "install link looked at"


def adds_no_bot_user(application: discord.AppInfo) -> bool:
    """A new application's link adds only the commands, and then no table can be posted."""
    if not application.bot_public or application.custom_install_url:
        return False  # it has no such button, or the operator has chosen where it leads
    config = application.guild_integration_config
    asked = (config and config.oauth2_install_params) or application.install_params
    return not asked or "bot" not in asked.scopes


def about_user_installs(application: discord.AppInfo) -> str:
    if allows_user_installs(application):
        return f"People can add it to their own accounts: {install_link(application.id)}"
    return (
        "To let people play in group DMs and on servers without the bot, tick User Install on the "
        "portal's Installation page, and restart."
    )


async def set_defaults_once(client: ScoutClient) -> None:
    """Only at a data folder's first start, so that an operator's later choice stands."""
    application, metadata = client.application, client.services.metadata
    if application is None or await metadata.get(_DONE):
        return
    log.info("%s", about_user_installs(application))
    if adds_no_bot_user(application):
        # Discord replaces the settings of both install types at once.
        for_users = application.user_integration_config
        kept: dict[str, Any] = {}
        if for_users:
            asked = for_users.oauth2_install_params
            kept["user_install_scopes"] = asked.scopes if asked else ["applications.commands"]
        try:
            await application.edit(
                install_params_scopes=_SCOPES,
                install_params_permissions=NEEDED,
                guild_install_scopes=_SCOPES,
                guild_install_permissions=NEEDED,
                **kept,
            )
        except FAILURES as error:
            log.warning("Could not set what the Add App button asks for (%s)", describe(error))
            return
        log.info("Discord's Add App button now adds the bot user, with the permissions it needs")
    await metadata.put(_DONE, 1)
