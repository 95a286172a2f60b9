"""Registering `/scout` with Discord, in every language."""

import hashlib
import json
import logging

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from bot.chat.app import App
from bot.chat.errors import KEEP_ENTRY_POINT
from bot.chat.second_copy import SecondCopyGuard
from bot.chat.workarounds import upsert_command
from bot.language import CATALOGUES, catalogue

log = logging.getLogger(__name__)


class Translator(app_commands.Translator):
    """Names stay the same in every language, so that players can help each other."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        is_name = context.location in (Where.command_name, Where.group_name, Where.parameter_name)
        if is_name or locale.value not in CATALOGUES:
            return None
        return catalogue(locale.value).gettext(string.message)


async def sync_commands(
    app: App, tree: app_commands.CommandTree[discord.Client], guard: SecondCopyGuard
) -> None:
    """Send the commands, unless Discord still has the very ones that were sent last."""
    if allows_user_installs(app.client.application):  # or else Discord refuses the commands
        for command in tree.get_commands():
            command.allowed_installs = app_commands.AppInstallationType(guild=True, user=True)
            command.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            )
    await tree.set_translator(translator := Translator())
    ours = [
        await command.get_translated_payload(tree, translator) for command in tree.get_commands()
    ]

    def digest(theirs: list[app_commands.AppCommand]) -> str:
        outline = [(command.id, [option.name for option in command.options]) for command in theirs]
        return hashlib.sha256(json.dumps([ours, outline], sort_keys=True).encode()).hexdigest()

    theirs, sent = await tree.fetch_commands(), await app.services.metadata.get("commands")
    if sent is None and _scout_among(theirs):
        await guard.commands_found()
    if digest(theirs) != sent:
        try:
            theirs = await tree.sync()
        except discord.HTTPException as error:
            if error.code != KEEP_ENTRY_POINT:
                raise
            # The application has an Activity, whose command a bulk overwrite may not remove.
            for payload in ours:
                await upsert_command(app.client, payload)
            theirs = await tree.fetch_commands()
        await app.services.metadata.put("commands", digest(theirs))
        log.info("Registered the commands with Discord")
    if scout := _scout_among(theirs):
        app.formatters.set_command_id(scout.id)


def allows_user_installs(application: discord.AppInfo | None) -> bool:
    return application is not None and application.user_integration_config is not None


def _scout_among(commands: list[app_commands.AppCommand]) -> app_commands.AppCommand | None:
    return discord.utils.get(commands, name="scout", type=discord.AppCommandType.chat_input)
