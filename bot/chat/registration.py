"""What the bot keeps on Discord's side: its commands and its card faces."""

from __future__ import annotations

import asyncio
import hashlib
import json
import logging

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from bot.art import card_face
from bot.chat.app import App
from bot.language import CATALOGUES, catalogue
from engine import Card
from engine.cards import FACES

log = logging.getLogger(__name__)

CARDS = list(FACES.values())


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


async def sync_commands(app: App, tree: app_commands.CommandTree[discord.Client]) -> None:
    """Send the commands, unless Discord still has the very ones that were sent last."""
    await tree.set_translator(translator := Translator())
    ours = [
        await command.get_translated_payload(tree, translator) for command in tree.get_commands()
    ]

    def digest(theirs: list[app_commands.AppCommand]) -> str:
        outline = [(command.id, [option.name for option in command.options]) for command in theirs]
        return hashlib.sha256(json.dumps([ours, outline], sort_keys=True).encode()).hexdigest()

    if digest(await tree.fetch_commands()) != await app.store.notes.get("commands"):
        await app.store.notes.put("commands", digest(await tree.sync()))
        log.info("Registered the commands with Discord")


async def upload_faces(app: App, client: discord.Client) -> None:
    """Cards are text until all of their faces are there."""
    emoji = {found.name: found for found in await client.fetch_application_emojis()}
    for card in CARDS:
        if app.chores.closing:
            return
        if (name := face_name(card)) not in emoji:
            image = await asyncio.to_thread(card_face, card)
            emoji[name] = await client.create_application_emoji(name=name, image=image)
    app.faces.update({card: str(emoji[face_name(card)]) for card in CARDS})


def face_name(card: Card) -> str:
    return f"card_{card.up}_{card.down}"
