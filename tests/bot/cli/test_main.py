import subprocess
import sys

import pytest

from bot.cli import main
from bot.cli.version import VERSION


@pytest.mark.parametrize(("option", "answer"), [("--help", "backup"), ("--version", VERSION)])
def test_help_and_version_load_no_heavy_library(option, answer):
    command = [sys.executable, "-X", "importtime", "-m", "bot", option]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert answer in done.stdout
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "argparse" in loaded
    assert not loaded & {"aiohttp", "asyncio", "discord", "numpy", "PIL", "pydantic"}


def test_the_arena_is_a_command(capsys):
    assert main(["arena", "easy", "easy", "--games", "2"]) == 0
    assert "2 players, 2 games" in capsys.readouterr().out


def test_a_bad_setting_ends_the_program_plainly(monkeypatch, capsys):
    monkeypatch.setenv("SCOUT_COMPUTER_PACE", "slow")
    assert main(["backup", "copy.db"]) == 78
    assert capsys.readouterr().err.startswith("SCOUT_COMPUTER_PACE is not valid")
