"""A finished game's earlier positions."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from bot.lru import Lru
from bot.model.state import TableState
from bot.services.slow_work import SlowWork
from engine import Game

CHECKPOINT_EVERY = 32  # moves
REMEMBERED = 64  # games


class Replays:
    """Keeps checkpoints of the games being replayed, so that a step costs the same in any game."""

    def __init__(self, slow: SlowWork) -> None:
        self._slow = slow
        self._checkpoints = Lru[int, list[Game]](REMEMBERED)

    async def game_at(self, user: int, state: TableState, turn: int) -> Game:
        """The game as it stood after `turn` moves, or at its end."""
        if (checkpoints := self._checkpoints.get(state.id)) is None:
            async with self._slow.by(user):
                checkpoints = await asyncio.to_thread(_checkpoints, state.game)
        self._checkpoints.put(state.id, checkpoints)
        game = checkpoints[min(turn, state.game.turn) // CHECKPOINT_EVERY]
        for seat, move in state.game.moves[game.turn : turn]:
            game = game.play(seat, move)
        return game

    async def step_to(self, user: int, state: TableState, turn: int) -> tuple[Game | None, Game]:
        """Before and after that move. One that ends a round leaves its hands, and deals no more."""
        turn = min(turn, state.game.turn)
        if not turn:
            return None, await self.game_at(user, state, 0)
        before = await self.game_at(user, state, turn - 1)
        return before, before.as_last_round().play(*state.game.moves[turn - 1])


def positions(game: Game) -> Iterator[Game]:
    """The game as dealt, and after each of its moves."""
    earlier = Game.from_record(replace(game, moves=()).to_record())
    yield earlier
    for seat, move in game.moves:
        yield (earlier := earlier.play(seat, move))


def _checkpoints(game: Game) -> list[Game]:
    return list(islice(positions(game), 0, None, CHECKPOINT_EVERY))
