"""A person's costliest decisions in a finished game, and playing on from one of them."""

from __future__ import annotations

import asyncio

from bot.model import REVIEWED, Caller, Decision, Kind, Refusal, RefusalError, Seat, Table
from bot.model.state import TableState
from bot.services.computers import STAND_IN
from bot.services.history import HistoryService, rewind
from bot.services.opener import TableOpener
from bot.services.thinking import ThinkingPool
from engine import Game, Move, ai

WORTH_MENTIONING = 0.05  # points


class ReviewService:
    """Judges the caller's own moves against the expert's."""

    def __init__(
        self, history: HistoryService, opener: TableOpener, thinking: ThinkingPool
    ) -> None:
        self._history = history
        self._opener = opener
        self._thinking = thinking
        self._one_at_a_time = asyncio.Lock()  # or live games would wait to think

    async def costliest(self, caller: Caller, table_id: int | None) -> tuple[Table, list[Decision]]:
        """Worst first."""
        state = await self._history.revealed(caller, table_id)
        if caller.id not in state.movers:
            raise RefusalError(Refusal.NO_OWN_MOVES)
        decisions = []
        async with self._one_at_a_time:
            game = rewind(state.game, 0)
            for (seat, move), mover in zip(state.game.moves, state.movers, strict=True):
                if mover == caller.id:
                    # A job each, so that live tables' computers get their turn in between.
                    decisions.append(await self._judge(game, seat, move))
                game = game.play(seat, move)
        decisions.sort(key=lambda decision: -decision.cost)
        return state.table, [each for each in decisions[:REVIEWED] if each.cost >= WORTH_MENTIONING]

    async def decision(self, caller: Caller, table_id: int, turn: int) -> tuple[Table, Decision]:
        state = await self._with_own_move(caller, table_id, turn)
        return state.table, await self._judge(rewind(state.game, turn), *state.game.moves[turn])

    async def try_again(self, caller: Caller, table_id: int, turn: int) -> TableState:
        """A private game from just before that move, with computer players in the other seats."""
        state = await self._with_own_move(caller, table_id, turn)
        own, _ = state.game.moves[turn]
        seats = tuple(
            Seat((caller.person,)) if number == own else Seat(level=seat.level or STAND_IN)
            for number, seat in enumerate(state.table.seats)
        )
        draft = self._opener.draft(Kind.RETRY, caller.place, caller.person, seats)
        return await self._opener.open_private(caller, draft, rewind(state.game, turn))

    async def _with_own_move(self, caller: Caller, table_id: int, turn: int) -> TableState:
        state = await self._history.revealed(caller, table_id)
        if state.movers[turn : turn + 1] != (caller.id,):
            raise RefusalError(Refusal.NOT_YOUR_MOVE)
        return state

    async def _judge(self, game: Game, seat: int, move: Move) -> Decision:
        observation = game.observe(seat)
        best, cost = await self._thinking.run(ai.regret, observation, move)
        return Decision(game.turn, observation, move, best, cost)
