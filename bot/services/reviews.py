"""A person's costliest decisions in a finished game, and playing on from one of them."""

from __future__ import annotations

from bot.lru import Lru
from bot.model import REVIEWED, Caller, Decision, Kind, Refusal, RefusalError, Seat, Table
from bot.model.state import TableState
from bot.services.history import HistoryService
from bot.services.opener import TableOpener
from bot.services.replays import Replays, positions
from bot.services.slow_work import SlowWork
from bot.services.thinking import ThinkingPool
from engine import Game, Level, Move, ai

WORTH_MENTIONING = 0.05  # points
REMEMBERED = 256  # reviews


class ReviewService:
    """Judges the caller's own moves against the expert's."""

    def __init__(
        self,
        history: HistoryService,
        replays: Replays,
        opener: TableOpener,
        thinking: ThinkingPool,
        slow: SlowWork,
    ) -> None:
        self._history = history
        self._replays = replays
        self._opener = opener
        self._thinking = thinking
        self._slow = slow
        self._reviews = Lru[tuple[int, int], list[Decision]](REMEMBERED)  # by table and user

    async def costliest(self, caller: Caller, table_id: int | None) -> tuple[Table, list[Decision]]:
        """Worst first."""
        async with self._slow.by(caller.id):
            state = await self._history.revealed(caller, table_id)
            if caller.id not in state.movers:
                raise RefusalError(Refusal.NO_OWN_MOVES)
            key = (state.id, caller.id)
            found = self._reviews.get(key)
            if found is None:
                found = self._reviews.put(key, await self._review(state, caller.id))
        return state.table, found

    async def decision(self, caller: Caller, table_id: int, turn: int) -> tuple[Table, Decision]:
        state, game = await self._before_own_move(caller, table_id, turn)
        async with self._slow.by(caller.id):
            return state.table, await self._judge(game, *state.game.moves[turn])

    async def try_again(self, caller: Caller, table_id: int, turn: int) -> TableState:
        """A private game from just before that move, with computer players in the other seats."""
        state, game = await self._before_own_move(caller, table_id, turn)
        own, _ = state.game.moves[turn]
        seats = tuple(
            Seat((caller.person,)) if number == own else Seat(level=seat.level or Level.NORMAL)
            for number, seat in enumerate(state.table.seats)
        )
        draft = self._opener.draft(Kind.RETRY, caller.place, caller.person, seats)
        return await self._opener.open_private(caller, draft, game)

    async def _review(self, state: TableState, user: int) -> list[Decision]:
        log = zip(positions(state.game), state.game.moves, state.movers, strict=False)
        # A job each, so that other people's jobs get their turn in between.
        decisions = [await self._judge(game, *made) for game, made, mover in log if mover == user]
        decisions.sort(key=lambda decision: -decision.cost)
        return [each for each in decisions[:REVIEWED] if each.cost >= WORTH_MENTIONING]

    async def _before_own_move(
        self, caller: Caller, table_id: int, turn: int
    ) -> tuple[TableState, Game]:
        state = await self._history.revealed(caller, table_id)
        if state.movers[turn : turn + 1] != (caller.id,):
            raise RefusalError(Refusal.NOT_YOUR_MOVE)
        return state, await self._replays.game_at(caller.id, state, turn)

    async def _judge(self, game: Game, seat: int, move: Move) -> Decision:
        observation = game.observe(seat)
        best, cost = await self._thinking.run(ai.regret, observation, move)
        return Decision(game.turn, observation, move, best, cost)
