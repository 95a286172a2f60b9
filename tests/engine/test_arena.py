import argparse
import re
import sys

import pytest

from bot.cli import arena as command
from engine import Game
from engine.ai import make_player
from engine.ai.arena import compete, interval
from tests.engine.test_docs import DOCS


def run(*words):
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    return command.run(parser.parse_args(words))


def test_the_interval_is_wilsons():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0.0, 10) == pytest.approx((0.0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"), [("normal", "easy", 150), ("expert", "normal", 30)]
)
def test_a_stronger_level_wins_more_than_its_share(stronger, weaker, games):
    report = compete([stronger, weaker, weaker], games)
    first, second = report.standings
    assert (first.level, first.seats, second.seats) == (stronger, 1, 2)
    assert first.low > 1 / 3 > second.high
    assert first.share + 2 * second.share == pytest.approx(1)
    assert first.lead == pytest.approx(-2 * second.lead)
    assert report.endings.total() == 3 * games


def test_the_last_level_fills_each_table(capsys):
    assert run("normal", "easy", "--players", "2", "4", "--games", "4") == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[4].startswith("4 players, 4 games, 16 rounds, 0 at the move limit")
    assert [line.split()[:2] for line in lines[6:]] == [["normal", "1"], ["easy", "3"]]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("easy", "2 to 5 players, not 1"),
        ("easy exprt", "none of easy, normal, hard, expert"),
        ("easy nowhere:Mine", "No module named 'nowhere'"),
        ("easy bot:Mine", "the name bot is taken"),
        ("easy json:JSONDecoder", "has no method choose"),
        ("easy easy --games 0", "at least one game"),
        ("easy easy easy --players 2", "3 players do not fit"),
    ],
)
def test_bad_arguments_are_explained(capsys, words, message):
    assert run(*words.split()) == 2
    assert message in capsys.readouterr().err


@pytest.fixture
def mybot(tmp_path, monkeypatch):
    """Writes `mybot.py` in the current folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield (tmp_path / "mybot.py").write_text
    sys.modules.pop("mybot", None)


def test_the_manuals_own_player_competes(mybot, capsys):
    (example,) = re.findall(r"(?s)```python\n(.*?)```", (DOCS / "engine.md").read_text())
    mybot(example)
    assert run("mybot:Mine", "easy", "--players", "2", "5", "--games", "10") == 0
    assert len(re.findall(r"^  Mine +1 ", capsys.readouterr().out, re.M)) == 2


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ("parse_move('show 1')", "Mine chose show 1: keep or flip your hand first"),
        ("'keep'", "Mine chose 'keep': that is no Move"),
        ("Move(Scout('left', False, 0))", "that is no Move"),
        ("Move(show=(0, 1))", "that is no Move"),
        ("1 / 0", "Mine raised ZeroDivisionError"),
    ],
)
def test_a_fault_names_the_player_and_the_position(mybot, capsys, choice, message):
    mybot(f"from engine import *\nclass Mine:\n def choose(self, observation): return {choice}")
    assert run("easy", "mybot:Mine", "--seed", "5") == 1
    told = capsys.readouterr().err
    assert message in told
    assert "in seat 1 of Game.deal(2, seed=5), round 1, after 1 moves" in told
    assert " ".join(map(str, Game.deal(2, 5).hands[1])) in told


def test_two_players_of_one_class_stand_apart_and_one_may_take_several_seats():
    easy, normal = make_player("easy", 0), make_player("normal", 0)
    first, second = compete([normal, easy, easy], 60).standings
    assert (first[:2], second[:2]) == (("Heuristic", 1), ("Heuristic (2)", 2))
    assert first.share > second.share
