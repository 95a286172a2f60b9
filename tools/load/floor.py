"""The least that a discord.py bot can spend on a tap: it answers each with one constant panel.

The panel is read from the working directory, and is not even rebuilt from objects.
"""

import asyncio
import json
import os
from pathlib import Path
from typing import Any

import discord

PANEL_FILE = "panel.json"


class _Constant(discord.ui.LayoutView):
    """A view that always sends the same layout."""

    def __init__(self, layout: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._layout = layout
        self.stop()  # or discord.py would keep track of it for every message

    def to_components(self) -> list[dict[str, Any]]:
        return self._layout

    def has_components_v2(self) -> bool:
        return True


async def _serve(layout: list[dict[str, Any]]) -> None:
    panel = _Constant(layout)
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        await interaction.response.edit_message(view=panel)

    async with client:
        await client.start(os.environ["DISCORD_TOKEN"])


def main() -> None:
    asyncio.run(_serve(json.loads(Path(PANEL_FILE).read_bytes())))
