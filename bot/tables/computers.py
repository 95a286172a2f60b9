"""Asking the computer players, off the event loop."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bot import metrics
from bot.model import Table, position
from bot.tables import tutorial
from engine import Move, Observation, ai

log = logging.getLogger(__name__)

STAND_IN = "normal"
PATIENCE = 4.0  # seconds, after which the stand-in moves instead

# Apart from the default pool, so that a stuck thinker holds up neither the stand-in nor pictures.
_THINKERS = ThreadPoolExecutor(2, "thinker")

T = TypeVar("T")


async def think(work: Callable[..., T], *args: object) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THINKERS, work, *args)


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
