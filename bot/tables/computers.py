"""Asking the computer players, off the event loop."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from bot import metrics
from bot.model import Table, position
from bot.tables import tutorial
from engine import Move, Observation, ai

log = logging.getLogger(__name__)

STAND_IN = "normal"
PATIENCE = 4.0  # seconds, after which the stand-in moves instead
QUICK = ("easy", "normal")  # done sooner than they could be sent to another process

T = TypeVar("T")


class Thinkers:
    """Apart from the default pool, so that a stuck one holds up neither stand-in nor pictures."""

    def __init__(self) -> None:
        self.new_pool: Callable[[], Executor] = partial(ThreadPoolExecutor, 2, "thinker")
        self._pool: Executor | None = None

    async def think(self, work: Callable[..., T], *args: object) -> T:
        """`work` and `args` must pickle, since the pool may be another process."""
        pool = self._pool = self._pool or self.new_pool()
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *args)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None  # its process was killed, so the next thought starts another
            raise


THINKERS = Thinkers()
think = THINKERS.think


async def choose(table: Table, number: int) -> Move:
    """The move of that seat's computer player, or of the stand-in if it is a person's seat."""
    if scripted := tutorial.scripted_move(table):
        return scripted
    seen = table.game.observe(number)
    # Seeded by the position, so that everybody's daily opponents answer alike, restart or not.
    seed = table.seed + position(seen) * len(table.seats) + number
    level = table.seats[number].level or STAND_IN
    try:
        async with asyncio.timeout(PATIENCE):
            if level in QUICK:
                return await asyncio.to_thread(_choose, level, seed, seen)
            return await think(_choose, level, seed, seen)
    except Exception as error:
        metrics.ERRORS.labels("computer").inc()
        failure = type(error).__name__  # its message could quote a hand
        log.warning("Table %d: %s failed (%s), so %s moves", table.id, level, failure, STAND_IN)
        return await asyncio.to_thread(_choose, STAND_IN, seed, seen)


def _choose(level: str, seed: int, seen: Observation) -> Move:
    move = ai.make_player(level, seed).choose(seen)
    seen.check(move)
    return move
