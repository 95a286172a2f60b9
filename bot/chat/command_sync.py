"""Registering `/scout` with Discord, in every language."""

from __future__ import annotations

import hashlib
import json
import logging

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from bot.language import CATALOGUES, catalogue
from bot.services import Services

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


async def sync_commands(tree: app_commands.CommandTree[discord.Client], services: Services) -> None:
    """Send the commands, unless Discord still has the very ones that were sent last."""
    await tree.set_translator(translator := Translator())
    ours = [
        await command.get_translated_payload(tree, translator) for command in tree.get_commands()
    ]

    def digest(theirs: list[app_commands.AppCommand]) -> str:
        outline = [(command.id, [option.name for option in command.options]) for command in theirs]
        return hashlib.sha256(json.dumps([ours, outline], sort_keys=True).encode()).hexdigest()

    if digest(await tree.fetch_commands()) != await services.metadata.get("commands"):
        await services.metadata.put("commands", digest(await tree.sync()))
        log.info("Registered the commands with Discord")
