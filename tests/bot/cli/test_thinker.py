"""Slow thinking in a process of its own."""

import asyncio
import os
import subprocess
import sys
from concurrent.futures import BrokenExecutor

import psutil
import pytest

from bot.cli import thinker
from bot.services.history import read_record
from bot.services.thinking import ThinkingPool
from engine import Game, ai
from tests.bot.cli.conftest import eventually


async def test_it_thinks_elsewhere_and_is_replaced_if_it_dies():
    thinking = ThinkingPool(thinker.ThinkingProcess)
    first = await thinking.run(os.getpid)
    with pytest.raises(BrokenExecutor):
        await thinking.run(os._exit, 1)
    assert await thinking.run(os.getpid) not in (first, os.getpid())

    observation = Game.deal(3, seed=0).observe(0)
    best, *_ = await thinking.run(ai.advise, observation)
    assert best.move == ai.advise(observation)[0].move
    with pytest.raises(ValueError, match="format"):
        await thinking.run(read_record, b"{}")
    thinking.close()


async def test_a_stopped_process_is_replaced_and_its_jobs_are_done(monkeypatch):
    monkeypatch.setattr("bot.services.thinking.JOB_TIMEOUT", 0.3)
    thinking = ThinkingPool(thinker.ThinkingProcess)
    stopped = psutil.Process(await thinking.run(os.getpid))
    stopped.suspend()
    pids = await asyncio.gather(*(thinking.run(os.getpid) for _ in range(3)))
    assert len(set(pids)) == 1
    assert stopped.pid not in pids
    await eventually(lambda: not stopped.is_running())
    thinking.close()


def test_it_does_not_outlive_a_killed_bot():
    program = (
        "import os; from bot.cli import thinker; pool = thinker.ThinkingProcess();"
        "print(pool.submit(abs, -1).result(), flush=True); os._exit(0)"
    )
    # The output ends only when every process that inherited it has gone.
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert ran.stdout.strip() == b"1"
