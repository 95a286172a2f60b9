"""Asking a computer player for its move."""

import asyncio
import logging
from dataclasses import replace

from bot import metrics
from bot.model import Kind, position_of
from bot.model.state import TableState
from bot.services.thinking import ThinkingPool
from bot.tables import tutorial
from engine import Level, Move, Observation, ai

log = logging.getLogger(__name__)

STAND_IN = Level.NORMAL
THINKING_TIMEOUT = 4.0  # seconds, queueing included, after which the stand-in moves instead
_QUICK = (Level.EASY, Level.NORMAL)  # done sooner than they could be sent to another process


async def choose_turn(thinking: ThinkingPool, state: TableState, seat: int) -> list[Move]:
    """One move, or for a person whose clock ran out, all the moves until their turn is over.

    With two players a scouter moves again, and a second clock would make one absence two misses.
    """
    moves = [await choose(thinking, state, seat)]
    while moves[-1].scout and not state.table.seats[seat].automatic:
        game = state.game.play(seat, moves[-1])
        if game.flipping or game.to_move != (seat,):
            break
        state = replace(state, dealt=game)
        moves.append(await choose(thinking, state, seat))
    return moves


async def choose(thinking: ThinkingPool, state: TableState, seat: int) -> Move:
    """The move of that seat's computer player, or of the stand-in if it is a person's seat."""
    if scripted := tutorial.scripted_move(state):
        return scripted
    observation = state.game.observe(seat)
    # Seeded by the position, so that everybody's daily opponents answer alike, restart or not.
    seed = state.seed + position_of(observation) * observation.players + seat
    level = state.table.seats[seat].level or STAND_IN
    try:
        async with asyncio.timeout(THINKING_TIMEOUT):
            if level in _QUICK:
                return await asyncio.to_thread(_choose, level, seed, observation)
            return await thinking.run(_choose, level, seed, observation, is_move=True)
    except Exception as error:
        metrics.ERRORS.labels("computer").inc()
        failure = type(error).__name__  # its message could quote a hand
        # The daily opponents must be the same for everybody, so they think here if they have to.
        instead = level if state.table.kind is Kind.DAILY else STAND_IN
        log.warning("Table %d: %s failed (%s), so %s moves", state.id, level, failure, instead)
        return await asyncio.to_thread(_choose, instead, seed, observation)


def _choose(level: Level, seed: int, observation: Observation) -> Move:
    move = ai.make_player(level, seed).choose(observation)
    observation.check(move)
    return move
