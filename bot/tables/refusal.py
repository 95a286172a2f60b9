"""Saying no."""

from __future__ import annotations

from bot.language import Language


class RefusalError(Exception):
    """Tells a person why not, and what to do. `text` is a catalogue entry; `values` fill it."""

    def __init__(self, text: str, /, **values: object) -> None:
        super().__init__(text)
        self.text = text
        self.values = values

    def in_words(self, language: Language) -> str:
        return language.say(self.text, **self.values)
