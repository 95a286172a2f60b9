"""Every `.po` file against the English text and Discord's limits, and the tool that keeps them."""

import ast
import re
import string
from collections import Counter

import discord
import pytest
from babel.messages import Catalog
from discord import app_commands

from bot.chat.command_sync import Translator
from bot.chat.features import scout_command
from bot.language import CATALOGUES, Language, babel_locale, catalogue
from bot.screens.formatter import Formatter
from tools import catalogues
from tools.catalogues import forms

every_language = pytest.mark.parametrize("code", sorted(CATALOGUES))


@pytest.fixture(scope="module")
def template():
    return catalogues.extract()


def entries(catalog):
    return [message for message in catalog if message.id]


def translations(code):
    """Each translated form with its English, which for a plural is the last form."""
    for message in entries(catalogues.read(CATALOGUES[code])):
        for form in forms(message.string):
            yield forms(message.id)[-1], form


def placeholders(text):
    return {tuple(field) for _, *field in string.Formatter().parse(text) if field[0] is not None}


def test_the_files_are_named_by_discords_codes():
    assert {"da", "hr", "no"} <= set(CATALOGUES) <= set(catalogues.CODES)


@every_language
def test_no_entry_is_missing_stale_or_fuzzy(code, template):
    catalog = catalogues.read(CATALOGUES[code])
    ours, english = ({message.id for message in entries(each)} for each in (catalog, template))
    assert ours == english, "run `python -m tools.catalogues`"
    assert not catalog.obsolete, "run `python -m tools.catalogues`"
    assert catalogues.unfinished(catalog) == []


@every_language
def test_placeholders_commands_and_markup_match_the_english(code):
    def verbatim(text):
        return Counter(re.findall(r"`[^`]*`|/scout \w+|\*\*|\d+(?:·\d+)+", text))

    for english, translated in translations(code):
        assert placeholders(translated) == placeholders(english), english
        assert verbatim(translated) == verbatim(english), english


@every_language
def test_plurals_have_every_form_of_the_language(code):
    # From the file's own lines, because Babel pads or trims the forms as it reads them.
    blocks = CATALOGUES[code].read_text().split("\n\n")
    counts = {block.count("\nmsgstr[") for block in blocks if "\nmsgid_plural" in block}
    standard = Catalog(babel_locale(code))
    assert counts == {standard.num_plurals}
    assert catalogues.read(CATALOGUES[code]).plural_forms == standard.plural_forms


def test_croatian_has_three_plurals():
    line = "{place} {name} **{rating}** · {n} game"
    croatian = Language(catalogue("hr"))
    for word, counts in {"partija": (1, 5, 12, 21), "partije": (2, 4, 22)}.items():
        for n in counts:
            said = croatian.plural(line, line + "s", n, place="", name="", rating="")
            assert said.endswith(f"{n} {word}")
    assert [catalogue("hr").plural(n) for n in (1, 21, 2, 24, 5, 11)] == [0, 0, 1, 1, 2, 2]


def test_decimals_follow_the_language():
    assert [Formatter(code, {}).decimal("+1.5") for code in ("en", "da")] == ["+1.5", "+1,5"]


@every_language
def test_a_button_is_called_the_same_where_a_text_names_it(code):
    say = catalogue(code).gettext
    for label in ("Keep", "Flip", "Hint", "Step away", "Vote to end", "Leave"):
        naming = [text for english, text in translations(code) if f"**{label}**" in english]
        assert naming
        assert all(f"**{say(label)}**" in text for text in naming), label
    assert say("When idle") in next(t for e, t in translations(code) if "When idle:" in e)


@every_language
def test_the_longest_moves_fit_their_buttons(code):
    longest = "6, 7, 8, 9, 10 from card 30"
    labels = [
        text for english, text in translations(code) if re.match(r"(Show|Scout).*{card", english)
    ]
    assert len(labels) == 11
    values = {"card": 10, "cards": longest, "left": 10, "right": 10}
    assert [text for text in labels if len(text.format_map(values)) > 80] == []


def wordings(node):
    """The names, descriptions and values in a command, each as a list of all its languages."""
    for field in ("name", "description", "value"):
        if field in node:
            yield [node[field], *node.get(f"{field}_localizations", {}).values()]
    for child in (*node.get("options", ()), *node.get("choices", ())):
        yield from wordings(child)


async def test_the_command_is_translated_within_discords_limits_and_keeps_its_names():
    tree = app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))
    command = await scout_command().get_translated_payload(tree, Translator())
    fields = list(wordings(command))
    assert [text for field in fields for text in field if not 0 < len(text) <= 100] == []
    # Discord counts each field in its longest language.
    assert sum(max(map(len, field)) for field in fields) <= 8000

    options = [option for sub in command["options"] for option in sub["options"]]
    for node in (command, *command["options"], *options):
        assert not node.get("name_localizations")
        assert set(node["description_localizations"]) == set(CATALOGUES)
        for choice in node.get("choices", ()):
            assert set(choice["name_localizations"]) == set(CATALOGUES)


def sentences(node):
    """The sentences in some code, but for its docstrings and what it logs."""
    if isinstance(node, ast.Expr) and re.match(r"['\"]|log\.", ast.unparse(node)):
        return
    if isinstance(node, ast.Constant) and re.search(r"[a-z] [a-z].*[.!?]$", str(node.value)):
        yield node.value
    for child in ast.iter_child_nodes(node):
        yield from sentences(child)


def test_even_rare_refusals_are_in_the_catalogue(template):
    known = {text for message in template for text in forms(message.id)}
    for package in ("chat", "screens", "services", "tables"):
        for path in (catalogues.SOURCE / package).rglob("*.py"):
            assert set(sentences(ast.parse(path.read_bytes()))) <= known, path


def test_no_label_is_said_inside_an_f_string_where_the_tool_cannot_see_it(template):
    known = {text for message in template for text in forms(message.id)}
    for path in catalogues.SOURCE.rglob("*.py"):
        said = re.findall(r"\.say\('([^']+)'", path.read_text())
        assert set(said) <= known, path


def test_the_tool_starts_a_language_and_then_follows_the_english(tmp_path, monkeypatch, capsys):
    def run(source, *arguments):
        (tmp_path / "screen.py").write_text(source)
        monkeypatch.setattr("sys.argv", ["catalogues", *arguments])
        catalogues.main()
        return swedish.read_text()

    monkeypatch.setattr(catalogues, "SOURCE", tmp_path)
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    swedish = tmp_path / "sv-SE.po"
    source = 'fmt.say("Keep")\nN_("It is your turn")\nfmt.plural("{n} day", "{n} days", n)\n'
    started = run(source, "sv-SE")
    assert "sv-SE.po: 3 of 3" in capsys.readouterr().out
    assert not re.search(r"Date|Translator|fuzzy", started)

    done = "# A note.\n" + re.sub(r'(msgstr\S*) ""(?!\n")', r'\1 "{n} på svenska"', started)
    swedish.write_text(done)
    assert run("\n\n" + source) == done
    assert "0 of 3" in capsys.readouterr().out

    assert "day" not in run('fmt.say("Keep")\nN_("It is your turn now")\n')
    changed = catalogues.read(swedish)
    assert catalogues.unfinished(changed) == ["It is your turn now"]
    assert changed["It is your turn now"].string == changed["Keep"].string == "{n} på svenska"

    with pytest.raises(SystemExit):
        run(source, "swedish")
