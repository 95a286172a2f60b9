"""Everything that relies on what discord.py does not document.

`pyproject.toml` pins discord.py to the minor version that these were tested with.
"""

from __future__ import annotations

import discord

from bot.screens.layout import Component


class PrebuiltView(discord.ui.LayoutView):
    """Carries ready-made components. It is born finished, so discord.py keeps nothing of it."""

    def __init__(self, components: list[Component]) -> None:
        super().__init__(timeout=None)
        self._components = components

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return True

    def is_finished(self) -> bool:
        return True


def release(interaction: discord.Interaction) -> None:
    """Free the bulk of an answered interaction now.

    It and its `response` refer to each other, so the rest waits for the garbage collector. With the
    tapped message waiting too, a thousand tables need 120 MB more, and collections stall taps.
    """
    interaction.message = None


def omit_voice_warnings() -> None:
    """Every new client would warn that voice libraries are missing. The bot has no voice."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
