"""From a screen to the arguments that discord.py sends it with."""

from __future__ import annotations

from io import BytesIO
from typing import Any

import discord

from bot.chat.workarounds import PrebuiltView
from bot.screens.layout import Screen

_NO_MENTIONS = discord.AllowedMentions.none()


def message_arguments(screen: Screen, mention: int | None = None) -> dict[str, Any]:
    """For a send or an edit. Nobody is pinged but `mention`."""
    view = PrebuiltView(screen.components, is_layout=not screen.plain_text)
    arguments = {"view": view, "allowed_mentions": _NO_MENTIONS}
    if screen.plain_text:
        arguments["content"] = screen.plain_text
    if mention:
        pinged = discord.AllowedMentions(users=[discord.Object(mention)])
        arguments["allowed_mentions"] = _NO_MENTIONS.merge(pinged)
    if screen.upload:
        arguments["file"] = discord.File(BytesIO(screen.upload.content), screen.upload.name)
    return arguments
