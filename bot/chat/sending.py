"""From a screen to the arguments that discord.py sends it with."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

import discord

from bot.chat.workarounds import FileInMemory, PrebuiltView
from bot.screens.layout import Screen

_NO_MENTIONS = discord.AllowedMentions.none()


def message_arguments(screen: Screen, mentions: Sequence[int] = ()) -> dict[str, Any]:
    """For a send or an edit. Nobody is pinged but `mentions`, and the screen's own role."""
    view = PrebuiltView(screen.components, is_layout=not screen.plain_text)
    arguments = {"view": view, "allowed_mentions": _NO_MENTIONS}
    if screen.plain_text:
        arguments["content"] = screen.plain_text
    if mentions or screen.pinged_role:
        roles = [discord.Object(screen.pinged_role)] if screen.pinged_role else []
        users = [discord.Object(user) for user in mentions]
        pinged = discord.AllowedMentions(users=users or False, roles=roles or False)
        arguments["allowed_mentions"] = _NO_MENTIONS.merge(pinged)
    if screen.upload:
        arguments["file"] = FileInMemory(BytesIO(screen.upload.content), screen.upload.name)
    return arguments
