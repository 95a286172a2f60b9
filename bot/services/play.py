"""People's moves, and the help that they may have with them."""

from collections.abc import Sequence
from functools import partial

from bot.model import Lesson, Refusal, RefusalError
from bot.model.state import TableState
from bot.services.registry import TableRegistry
from bot.services.slow_work import SlowWork
from bot.services.thinking import ThinkingPool
from bot.tables import turns, tutorial
from engine import Move, ai


class PlayService:
    """Makes a person's move, and gives hints and lessons where the table allows them."""

    def __init__(self, registry: TableRegistry, thinking: ThinkingPool, slow: SlowWork) -> None:
        self._slow = slow
        self._registry = registry
        self._thinking = thinking

    async def move(self, user: int, table_id: int, move: Move, position: int | None) -> TableState:
        """Besides a refusal, it can raise `IllegalMoveError` or `OffLessonError`."""
        step = partial(turns.play, user=user, move=move, position=position)
        return await self._registry.change(table_id, step)

    async def hint(self, state: TableState, seat: int) -> Move | Sequence[ai.Advice]:
        """The move that a lesson asks for, or else those that the expert weighs, best first."""
        if not state.table.allows_hints:
            raise RefusalError(Refusal.NO_HINTS)
        lesson = self.lesson(state)
        if lesson and lesson.move:
            return lesson.move
        async with self._slow.by(state.table.seats[seat].person.id):
            return await self._thinking.run(ai.advise, state.game.observe(seat))

    @staticmethod
    def lesson(state: TableState) -> Lesson | None:
        return tutorial.lesson(state)
