"""Bring the catalogues in `bot/locales` into step with the English text, or start a new one.

python -m tools.catalogues        # update every language
python -m tools.catalogues sv-SE  # and start this one, by its Discord code
"""

import argparse
from collections.abc import Iterable
from contextlib import redirect_stderr
from io import BytesIO, StringIO
from pathlib import Path

import discord
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from bot.language import ENGLISH, babel_locale

SOURCE = Path(__file__).resolve().parents[1] / "bot"
LOCALES = SOURCE / "locales"
CODES = sorted(each.value for each in discord.Locale if not each.value.startswith(ENGLISH))

# Babel also writes dates, its own version and a made-up translator.
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class _PlainCatalog(Catalog):
    """A catalogue that writes only the headers that matter."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [header for header in super().mime_headers if header[0] in _HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def extract() -> Catalog:
    """Every text that the bot can say, file by file."""
    template = Catalog()
    found = extract_from_dir(
        SOURCE,
        keywords={"say": None, "N_": None, "plural": (1, 2)},
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    # Babel warns of every f-string in these calls, even one that only fills a placeholder.
    with redirect_stderr(StringIO()):
        for file, line, text, comments, _ in found:
            template.add(text, locations=[(file, line)], auto_comments=comments)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(path: Path, template: Catalog) -> Catalog:
    """A reworded text keeps its old translation, marked fuzzy. A removed one is dropped."""
    locale = babel_locale(path.stem)
    catalogue = _PlainCatalog(locale, header_comment=f"# SCOUT in {locale.english_name}.")
    catalogue.fuzzy = False
    if path.exists():
        old = read(path)
        catalogue.header_comment = old.header_comment
        catalogue.mime_headers = old.mime_headers
        for message in old:
            if message.id:
                catalogue[message.id] = message
    catalogue.update(template)
    for message in catalogue:
        if source := message.id and template[message.id]:
            message.auto_comments = source.auto_comments  # or a deleted note would stay
    written = BytesIO()
    write_po(written, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    path.write_bytes(written.getvalue().rstrip() + b"\n")
    return catalogue


def unfinished(catalogue: Catalog) -> list[str]:
    """The English of each entry that is fuzzy or has an empty form."""
    return [
        forms(message.id)[0]
        for message in catalogue
        if message.id and (message.fuzzy or not all(forms(message.string)))
    ]


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.catalogues", description=__doc__.splitlines()[0]
    )
    parser.add_argument("code", nargs="?", choices=CODES, help="a language to start")
    code = parser.parse_args().code
    paths = {*LOCALES.glob("*.po"), *([LOCALES / f"{code}.po"] if code else [])}
    template = extract()
    for path in sorted(paths):
        left = len(unfinished(update(path, template)))
        print(f"{path.name}: {left} of {len(template)} entries to translate")


if __name__ == "__main__":
    main()
