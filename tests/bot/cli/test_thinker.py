"""Slow thinking in a process of its own."""

import os
import subprocess
import sys
from concurrent.futures import BrokenExecutor

import pytest

from bot.cli import thinker
from bot.tables import past
from bot.tables.computers import Thinkers
from engine import Game, ai


async def test_it_thinks_elsewhere_and_is_replaced_if_it_dies():
    thinkers = Thinkers()
    thinkers.new_pool = thinker.process
    first = await thinkers.think(os.getpid)
    with pytest.raises(BrokenExecutor):
        await thinkers.think(os._exit, 1)
    assert await thinkers.think(os.getpid) not in (first, os.getpid())

    seen = Game.deal(3, seed=0).observe(0)
    best, *_ = await thinkers.think(ai.advise, seen)
    assert best.move == ai.advise(seen)[0].move
    with pytest.raises(ValueError, match="format"):
        await thinkers.think(past.read_record, b"{}")


def test_it_does_not_outlive_a_killed_bot():
    program = (
        "import os; from bot.cli import thinker; pool = thinker.process();"
        "print(pool.submit(abs, -1).result(), flush=True); os._exit(0)"
    )
    # The output ends only when every process that inherited it has gone.
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert ran.stdout.strip() == b"1"
