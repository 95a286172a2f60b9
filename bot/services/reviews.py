"""Judging a person's decisions in a finished game, and playing on from one of them."""

from collections.abc import Sequence
from contextlib import suppress
from statistics import fmean

from bot.lru import Lru
from bot.model import (
    AS_GOOD,
    MISTAKE,
    Caller,
    Decision,
    Kind,
    Refusal,
    RefusalError,
    Review,
    Seat,
    Table,
    Trend,
)
from bot.model.state import TableState
from bot.services.history import HistoryService
from bot.services.opener import TableOpener
from bot.services.replays import Replays, positions
from bot.services.slow_work import SlowWork
from bot.services.thinking import ThinkingPool
from bot.storage import StorageError, Store
from engine import Game, Level, Move, Observation, ai

REMEMBERED = 256  # reviews
STRETCH = 5  # games; the latest are compared with as many before them


class ReviewService:
    """Judges the caller's own moves against the expert's."""

    def __init__(
        self,
        store: Store,
        history: HistoryService,
        replays: Replays,
        opener: TableOpener,
        thinking: ThinkingPool,
        slow: SlowWork,
    ) -> None:
        self._stored = store.history
        self._history = history
        self._replays = replays
        self._opener = opener
        self._thinking = thinking
        self._slow = slow
        self._reviews = Lru[tuple[int, int], Review](REMEMBERED)  # by table and user

    async def review(self, caller: Caller, table_id: int | None) -> tuple[Table, Review]:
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
        return state.table, await self._decision(caller.id, state, game)

    async def mistake(self, user: int, state: TableState, before: Game) -> Decision | None:
        """The move that follows `before`, if it is theirs and was one."""
        if state.movers[before.turn] != user:
            return None
        if review := self._reviews.get((state.id, user)):
            return next((each for each in review.mistakes if each.turn == before.turn), None)
        decision = await self._decision(user, state, before)
        return decision if decision.cost >= MISTAKE else None

    async def try_again(
        self, caller: Caller, table_id: int, turn: int
    ) -> tuple[TableState, Decision]:
        """A private game from just before that move, with computer players in the other seats."""
        state, game = await self._before_own_move(caller, table_id, turn)
        decision = await self._decision(caller.id, state, game)
        own, _ = state.game.moves[turn]
        seats = tuple(
            Seat((caller.person,)) if number == own else Seat(level=seat.level or Level.NORMAL)
            for number, seat in enumerate(state.table.seats)
        )
        draft = self._opener.draft(Kind.RETRY, caller.place, caller.person, seats)
        return await self._opener.open_private(caller, draft, game), decision

    async def trend(self, caller: Caller) -> Trend | None:
        """Games are reviewed only when this asks, since doing all would double the bot's work."""
        given_up = []
        for table_id, points in await self._history.latest_given_up(caller, 2 * STRETCH):
            with suppress(RefusalError, StorageError):
                given_up.append(
                    await self._record_given_up(caller, table_id) if points is None else points
                )
        if not given_up:
            return None
        games = max(len(given_up) // 2, 1)
        before = given_up[games : 2 * games]
        return Trend(games, fmean(given_up[:games]), fmean(before) if before else None)

    async def _record_given_up(self, caller: Caller, table_id: int) -> float:
        try:
            _, review = await self.review(caller, table_id)
        except RefusalError as error:
            if error.code is not Refusal.STILL_WORKING:
                await self._stored.record_given_up(caller.id, table_id, None)
            raise
        await self._stored.record_given_up(caller.id, table_id, review.a_round)
        return review.a_round

    async def _review(self, state: TableState, user: int) -> Review:
        log = zip(positions(state.game), state.game.moves, state.movers, strict=False)
        # A job each, so that other people's jobs get their turn in between.
        return summarise(
            [
                await self._judge(game.turn, game.observe(seat), move)
                for game, (seat, move), mover in log
                if mover == user
            ]
        )

    async def _before_own_move(
        self, caller: Caller, table_id: int, turn: int
    ) -> tuple[TableState, Game]:
        state = await self._history.revealed(caller, table_id)
        if state.movers[turn : turn + 1] != (caller.id,):
            raise RefusalError(Refusal.NOT_YOUR_MOVE)
        return state, await self._replays.game_at(caller.id, state, turn)

    async def _decision(self, user: int, state: TableState, before: Game) -> Decision:
        seat, move = state.game.moves[before.turn]
        async with self._slow.by(user):
            return await self._judge(before.turn, before.observe(seat), move)

    async def _judge(self, turn: int, observation: Observation, move: Move) -> Decision:
        decision = await self._thinking.run(judge, turn, observation, move)
        # What comes back from another process has a whole copy of the game's history.
        return decision._replace(observation=observation)


def judge(turn: int, observation: Observation, move: Move) -> Decision:
    decision = Decision(turn, observation, move, *ai.regret(observation, move))
    if decision.cost >= AS_GOOD:
        return decision
    obvious = ai.make_player(Level.NORMAL, seed=0).choose(observation)
    gain = ai.regret(observation, obvious)[1] if obvious != move else 0
    return decision._replace(obvious=obvious, gain=gain) if gain >= 2 * AS_GOOD else decision


def summarise(decisions: Sequence[Decision]) -> Review:
    """The finest move gained most over the obvious one. Failing that, it is the longest show."""

    def merit(decision: Decision) -> tuple[float, int]:
        return decision.gain - decision.cost, len(range(*decision.made.show or (0,)))

    mistakes = (decision for decision in decisions if decision.cost >= MISTAKE)
    return Review(
        mistakes=tuple(sorted(mistakes, key=lambda decision: -decision.cost)),
        finest=max(decisions, key=merit),
        decisions=len(decisions),
        as_good=sum(decision.cost < AS_GOOD for decision in decisions),
        given_up=sum(decision.cost for decision in decisions),
        rounds=len({decision.observation.round for decision in decisions}),
    )
