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
        self.faces: dict[Card, str] = {}  # filled once all of them are uploaded
        self._preferences = preferences
        self._by_locale: dict[str, Formatter] = {}

    def for_locale(self, locale: str) -> Formatter:
        if locale not in self._by_locale:
            known = locale if locale in CATALOGUES else ENGLISH
            self._by_locale[locale] = Formatter(known, self.faces)
        return self._by_locale[locale]

    async def for_server(self, where: Table | Place) -> Formatter:
        """For public messages."""
        settings = await self._preferences.of_server(where.guild_id)
        return self.for_locale(settings.language or where.locale)
