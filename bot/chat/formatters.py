"""Choosing the language that a message is written in, and how its cards look."""

from collections.abc import Mapping

from bot.language import CATALOGUES, ENGLISH, language_names
from bot.model import Event, Place, Table
from bot.screens.formatter import Formatter
from bot.screens.layout import Emoji
from bot.services.preferences import PreferenceService
from engine import Card


class Formatters:
    """One formatter for each language, and one for it in plain words."""

    def __init__(self, preferences: PreferenceService) -> None:
        self.faces: Mapping[Card, Emoji] = {}
        self._command_id: int | None = None
        self._unformatted: dict[str, Formatter] = {}
        self._preferences = preferences
        self._made: dict[tuple[str, bool], Formatter] = {}
        language_names()  # now, rather than while taps wait

    def set_command_id(self, command_id: int) -> None:
        """From now on, the commands that a message names can be tapped."""
        self._command_id = command_id
        self._made.clear()

    def set_faces(self, faces: Mapping[Card, Emoji]) -> None:
        """Every card's, or none for text cards."""
        self.faces = faces
        self._made.clear()

    def for_locale(self, locale: str, *, plain_words: bool = False) -> Formatter:
        if (locale, plain_words) not in self._made:
            self._made[locale, plain_words] = Formatter(
                _known(locale), self.faces, self._command_id, plain_words=plain_words
            )
        return self._made[locale, plain_words]

    def without_markup(self, locale: str) -> Formatter:
        """For text that Discord shows as it is, such as a suggestion."""
        if locale not in self._unformatted:
            self._unformatted[locale] = Formatter(_known(locale), {})
        return self._unformatted[locale]

    async def for_server(self, where: Table | Place | Event) -> Formatter:
        """For public messages."""
        settings = await self._preferences.of_server(where.guild_id)
        return self.for_locale(settings.language or where.locale)


def _known(locale: str) -> str:
    return locale if locale in CATALOGUES else ENGLISH
