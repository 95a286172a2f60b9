"""The languages that the bot speaks: English, and one for each `.po` file in `locales`."""

import gettext
from functools import cache
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

CATALOGUES = {path.stem: path for path in Path(__file__).with_name("locales").glob("*.po")}
ENGLISH = "en"


def N_(text: str) -> str:
    """Put `text` in the catalogues, to be translated when its reader is known."""
    return text


class Language:
    """Translates sentences with one catalogue, and fills in their placeholders."""

    def __init__(self, catalogue: gettext.NullTranslations) -> None:
        self._catalogue = catalogue
        self._translate = cache(self.translate)

    def translate(self, text: str) -> str:
        return self._catalogue.gettext(text)

    def say(self, text: str, /, **values: object) -> str:
        translated = self._translate(text)
        return translated.format_map(values) if values else translated

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """The form of a sentence that suits `n`, which it can name as `{n}`."""
        return self._catalogue.ngettext(one, many, abs(n)).format(n=n, **values)


def babel_locale(locale: str) -> Locale:
    """From Discord's code, such as `da` or `pt-BR`."""
    return Locale.parse(locale, sep="-")


def language_names() -> dict[str, str]:
    """By code, what each language calls itself. The first call reads all of their data."""
    codes = sorted((ENGLISH, *CATALOGUES))
    return {code: str(babel_locale(code).display_name).capitalize() for code in codes}


@cache
def catalogue(locale: str) -> gettext.NullTranslations:
    """Compiled in memory, so that no build step stands between a `.po` file and the players."""
    if locale not in CATALOGUES:
        return gettext.NullTranslations()
    compiled = BytesIO()
    with CATALOGUES[locale].open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
