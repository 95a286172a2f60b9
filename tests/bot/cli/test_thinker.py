"""Slow thinking in a process of its own."""

import os
import subprocess
import sys
from concurrent.futures import BrokenExecutor

import pytest

from bot.cli import thinker
from bot.services.history import read_record
from bot.services.thinking import ThinkingPool
from engine import Game, ai


async def test_it_thinks_elsewhere_and_is_replaced_if_it_dies():
    thinking = ThinkingPool(thinker.process)
    first = await thinking.run(os.getpid)
    with pytest.raises(BrokenExecutor):
        await thinking.run(os._exit, 1)
    assert await thinking.run(os.getpid) not in (first, os.getpid())

    observation = Game.deal(3, seed=0).observe(0)
    best, *_ = await thinking.run(ai.advise, observation)
    assert best.move == ai.advise(observation)[0].move
    with pytest.raises(ValueError, match="format"):
        await thinking.run(read_record, b"{}")


def test_it_does_not_outlive_a_killed_bot():
    program = (
        "import os; from bot.cli import thinker; pool = thinker.process();"
        "print(pool.submit(abs, -1).result(), flush=True); os._exit(0)"
    )
    # The output ends only when every process that inherited it has gone.
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert ran.stdout.strip() == b"1"
