"""Between a screen and discord.py: the arguments that send one, and what a failure means."""

from __future__ import annotations

from io import BytesIO
from typing import Any

import aiohttp
import discord

from bot.screens.layout import Part, Screen

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
UNKNOWN_INTERACTION = 10062
ALREADY_ANSWERED = 40060
NO_ACCESS = 50001
NO_PERMISSION = 50013
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)


class _Layout(discord.ui.LayoutView):
    """Carries ready-made components. It is born finished, so discord.py keeps nothing of it."""

    def __init__(self, parts: list[Part]) -> None:
        super().__init__(timeout=None)
        self._parts = parts

    def to_components(self) -> list[Part]:
        return self._parts

    def has_components_v2(self) -> bool:
        return True

    def is_finished(self) -> bool:
        return True


class _File(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer in a cycle, to wait for a full collection."""
        super().close()
        self.fp.close()


def content(screen: Screen, mention: int = 0) -> dict[str, Any]:
    """The arguments of a send or an edit. Nobody is pinged but `mention`."""
    users = [discord.Object(mention)] if mention else False
    arguments = {
        "view": _Layout(screen.parts),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, users=users, roles=False, replied_user=False
        ),
    }
    if screen.upload:
        arguments["file"] = _File(BytesIO(screen.upload.content), screen.upload.name)
    return arguments


def is_passing(error: BaseException) -> bool:
    """Whether the same request may work later. Repeating any other earns a ban."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429
    return isinstance(error, FAILURES)


def describe(error: BaseException) -> str:
    """For the log. A connection error's own text can hold a URL, and so a token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
