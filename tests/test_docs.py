"""The manual says what the code does."""

import re
from pathlib import Path

import pytest

from bot.chat import card_emoji, client, responder, router, second_copy
from bot.chat.features import scout_command
from bot.chat.publish import alerts, table_message
from bot.chat.publish.calls import LOOKED_AWAY
from bot.model import (
    DAY,
    FEW_GAMES,
    FEWEST_ENTRANTS,
    HOUR,
    MINUTE,
    MISTAKE,
    MOST_ENTRANTS,
    MOST_GAMES,
    Clock,
)
from bot.screens.game_over import CLEAR_WIN
from bot.services import calls, events, history, opener, privacy, retention, reviews, slow_work
from bot.storage.database import OLDEST_SQLITE
from bot.tables import clocks, gathering
from engine import parse_move

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text()


def section(name, title):
    return page(name).split(f"## {title}\n")[1].split("\n## ")[0]


def test_the_command_reference_lists_every_command_and_option():
    rows = re.findall(r"^\| `/scout (\w+)` \|(.*?)\|", section("commands.md", "Commands"), re.M)
    assert {name: re.findall(r"`(\w+)`", options) for name, options in rows} == {
        command.name: [option.name for option in command.parameters]
        for command in scout_command().commands
    }


def test_the_examples_of_notation_read_back():
    examples = re.findall(r"^\| `(.+?)`", section("commands.md", "Moves by command"), re.M)
    assert examples
    assert [str(parse_move(example)) for example in examples] == examples


STATED = {
    "playing.md": [
        f"| `blitz` | {Clock.BLITZ.seconds} seconds |",
        f"| `live`, the default | {Clock.LIVE.seconds // MINUTE} minutes |",
        f"| `daily` | {Clock.DAILY.seconds // HOUR} hours |",
        f"A lobby, for {clocks.LOBBY_LIFE // MINUTE} minutes",
        f"A game, for {clocks.GAME_LIFE // DAY} days",
        f"no clock running, for {clocks.IDLE_HOLD // MINUTE} minutes",
        f"after {alerts.SILENCE} seconds without a tap",
        f"{table_message.BURIED} or more messages",
        f"waits up to {table_message.LONGEST_MERGE} seconds",
        f"by itself for {responder.TOKEN_LIFE // MINUTE} minutes",
        f"solo game by {CLEAR_WIN} points or more",
    ],
    "gathering.md": [
        f"has not tapped for {LOOKED_AWAY} seconds",
        f"silent for {gathering.HOST_PATIENCE // MINUTE} minutes "
        f"({gathering.DAILY_HOST_PATIENCE // HOUR} hours",
        f"held for {gathering.SEAT_HOLD // MINUTE} minutes "
        f"({gathering.DAILY_SEAT_HOLD // HOUR} hours",
        f"calls up to {calls.MOST_WAITING} who asked",
    ],
    "commands.md": [
        f"up to {history.LARGEST_RECORD // 1024} KiB",
        f"per person | {opener.MOST_PER_PERSON} |",
        f"per server | {opener.MOST_PER_SERVER:,} |",
        f"| {router.MOST_TAPS} a minute |",
        f"under way per person | {slow_work.MOST_AT_ONCE} |",
    ],
    "past-games.md": [
        f"latest {history.RECENT_GAMES:,} finished ones",
        f"gave up {MISTAKE} points or more",
        f"your last {reviews.STRETCH} games against the {reviews.STRETCH} before",
    ],
    "events.md": [
        f"for {FEWEST_ENTRANTS} to {MOST_ENTRANTS} people",
        f"everybody plays, up to {MOST_GAMES}",
        f"and a server {events.MOST_EVENTS}.",
        f"close after {events.SIGN_UP_LIFE // DAY} days",
        f"at least {clocks.TIME_TO_ARRIVE // MINUTE} minutes to keep or flip",
        f"begins {Clock.LIVE.break_seconds // MINUTE} minute after the last table is done, "
        f"or {Clock.DAILY.break_seconds // HOUR} hour",
    ],
    "ratings.md": [f"fewer than {FEW_GAMES} games"],
    "privacy.md": [
        f"{retention.SERVER_GRACE // DAY} days after the bot leaves",
        f"until {retention.UNUSED_LIFE // DAY} days after",
        f"latest {privacy.MOST_RECORDS} finished games",
    ],
    "hosting.md": [
        "SQLite {}.{} or later".format(*OLDEST_SQLITE),
        f"uploads {len(card_emoji.CARDS)} card faces",
        f"{card_emoji.BATCH} every {card_emoji.PAUSE} seconds",
    ],
    "operating.md": [
        f"up to {client.SHUTDOWN_GRACE} seconds",
        f"has given {second_copy.NEW_FOR} answers",
    ],
}


@pytest.mark.parametrize(
    ("name", "stated"), [(name, stated) for name in STATED for stated in STATED[name]]
)
def test_stated_limits_are_the_codes(name, stated):
    assert stated in " ".join(page(name).split())


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.+?\]\((.+?)\)", PAGES[0].read_text(), re.M)
    assert sorted(ROOT / name for name in listed) == sorted(PAGES[1:])


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    text = path.read_text()
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text):
        name, _, anchor = link.partition("#")
        target = path.parent / name if name else path
        assert target.exists(), link
        if anchor:
            titles = re.findall(r"^#+ (.+)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


def test_ci_runs_the_readmes_test_line():
    (line,) = re.findall(r"^python3 .*pytest$", PAGES[0].read_text(), re.M)
    assert line in (ROOT / ".ci" / "run").read_text()
