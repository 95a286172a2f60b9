import argparse

import pytest

from bot.cli import arena as command
from engine.ai.arena import compete, interval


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
        ("easy easy --games 0", "at least one game"),
        ("easy easy easy --players 2", "3 levels do not fit"),
    ],
)
def test_bad_arguments_are_explained(capsys, words, message):
    assert run(*words.split()) == 2
    assert message in capsys.readouterr().err
