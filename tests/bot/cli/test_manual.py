"""The hosting manual's references, held to the code."""

import re
from pathlib import Path

import pytest

from bot import metrics
from bot.chat.permissions import NEEDED
from bot.cli import main, monitoring

MANUAL = (Path(__file__).parents[3] / "docs/hosting.md").read_text()


def section(title):
    return MANUAL.partition(f"\n## {title}\n")[2].partition("\n## ")[0]


def test_it_lists_every_command(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    commands = re.findall(r"(?m)^    (\w+) ", capsys.readouterr().out)
    assert sorted(re.findall(r"(?m)^\| `scout-bot (\w+)", section("Commands"))) == sorted(commands)


def test_it_lists_the_permissions_of_the_invite_link():
    names = re.findall(r"\*\*(.+?)\*\*", section("Permissions"))
    assert type(NEEDED)(**{name.lower().replace(" ", "_"): True for name in names}) == NEEDED


def test_it_lists_every_metric():
    ours = [*vars(metrics).values(), monitoring.CONNECTED]
    names = {
        family.name + ("_total" if family.type == "counter" else "")
        for each in ours
        if hasattr(each, "describe") and not isinstance(each, type)
        for family in each.describe()
    }
    assert set(re.findall(r"(?m)^\| `(scout_\w+)`", section("Monitoring"))) == names
