"""Choosing the language that a message is written in."""

from __future__ import annotations

from bot.language import CATALOGUES, ENGLISH
from bot.model import Place, Table
from bot.screens.formatter import Formatter
from bot.services.preferences import PreferenceService
from engine import Card


class Formatters:
    """One formatter for each language, all with the same card faces."""

    def __init__(self, preferences: PreferenceService) -> None:
        self.faces: dict[Card, str] = {}  # filled as they are uploaded
        self._command_id: int | None = None
        self._plain: dict[str, Formatter] = {}
        self._preferences = preferences
        self._by_locale: dict[str, Formatter] = {}

    def set_command_id(self, command_id: int) -> None:
        """From now on, the commands that a message names can be tapped."""
        self._command_id = command_id
        self._by_locale.clear()

    def for_locale(self, locale: str) -> Formatter:
        if locale not in self._by_locale:
            self._by_locale[locale] = Formatter(_known(locale), self.faces, self._command_id)
        return self._by_locale[locale]

    def plain(self, locale: str) -> Formatter:
        """For text that Discord shows without markup, such as a suggestion."""
        if locale not in self._plain:
            self._plain[locale] = Formatter(_known(locale), {})
        return self._plain[locale]

    async def for_server(self, where: Table | Place) -> Formatter:
        """For public messages."""
        settings = await self._preferences.of_server(where.guild_id)
        return self.for_locale(settings.language or where.locale)


def _known(locale: str) -> str:
    return locale if locale in CATALOGUES else ENGLISH
