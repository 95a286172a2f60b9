"""Everything that relies on what discord.py does not document.

`pyproject.toml` pins discord.py to the minor version that these were tested with.
"""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast
from urllib.parse import urlsplit

import discord

from bot.screens.layout import Component


class PrebuiltView(discord.ui.LayoutView):
    """Carries ready-made components. It is born finished, so discord.py keeps nothing of it."""

    def __init__(self, components: list[Component], *, is_layout: bool) -> None:
        super().__init__(timeout=None)
        self._v2 = is_layout
        self._components = components

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return self._v2

    def is_finished(self) -> bool:
        return True


class FileInMemory(discord.File):
    """Closing a `File` ties its buffer into a cycle, where it would await the garbage collector."""

    def close(self) -> None:
        pass


def response_to(interaction: discord.Interaction) -> discord.InteractionResponse:
    """Unlike `interaction.response`, it makes no cycle that only a full collection could free."""
    return discord.InteractionResponse(interaction)


def release(interaction: discord.Interaction) -> None:
    """Free the bulk of an answered interaction, which may be kept a while for its token."""
    interaction.message = None


async def ping_gateway(shard: discord.ShardInfo) -> None:
    """Return once the shard has just heard from Discord, sending a heartbeat if it has not.

    discord.py sends one only every 41 seconds, and takes 60 to notice that nothing comes back.
    """
    socket = shard._parent.ws
    keep_alive = getattr(socket, "_keep_alive", None)  # SimCord's gateway has no heartbeat
    since = time.perf_counter() - 1
    if keep_alive and keep_alive._last_recv < since:
        await socket.send_heartbeat(keep_alive.beat())
        while keep_alive._last_recv < since:  # noqa: ASYNC110, because no event reports an ack
            await asyncio.sleep(0.05)


@contextmanager
def safe_to_cancel(client: discord.Client) -> Iterator[None]:
    """A request that is cancelled while it waits out a global 429 would block all later ones."""
    try:
        yield
    except asyncio.CancelledError:
        client.http._global_over.set()
        raise


async def upsert_command(client: discord.Client, payload: dict[str, Any]) -> None:
    """Register one command and leave the others, which `CommandTree.sync` cannot."""
    assert client.application_id
    await client.http.upsert_global_command(client.application_id, cast(Any, payload))


def api_host() -> str:
    return urlsplit(discord.http.Route.BASE).netloc


def omit_component_parsing() -> None:
    """Leave `components` empty on every message in this process. The bot never reads them.

    discord.py would build an object for each button of a panel, twice for every tap.
    """

    def skip(message: discord.Message, _: object) -> None:
        message.components = []

    discord.Message._handle_components = skip  # type: ignore[method-assign, assignment]


def omit_voice_warnings() -> None:
    """Every new client would warn that voice libraries are missing. The bot has no voice."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
