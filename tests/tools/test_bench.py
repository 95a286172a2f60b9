"""The benchmark's inputs are what they claim to be, and everything that it times runs."""

from engine.board import MOVE_LIMIT
from tools.bench import calls, positions
from tools.bench.commands import time_commands


def test_the_positions():
    small, large, long = positions.new_game(), positions.large_hand(), positions.long_round()
    assert [len(game.observe(0).hand) for game in (small, large)] == [9, 30]
    assert len(long.history[-1]) == MOVE_LIMIT - 1
    assert all(game.observe(0).can_scout for game in (small, large, long))


def test_every_call_runs():
    for _, inputs in calls.groups():
        for rows in inputs.values():
            for name, call in rows.items():
                assert call() is not None, name


async def test_every_command_is_timed_and_finds_the_stored_games():
    timings = await time_commands(games=10, repeats=1, entrants=4)
    assert "Past games" in timings["/history"].opening
    assert "Your statistics" in timings["/stats"].opening
    assert "Move 0 of 2525" in timings["longest: /replay"].opening
    assert {"Replay", "Download", "event: Organise", "Erase, confirmed"} <= set(timings)
