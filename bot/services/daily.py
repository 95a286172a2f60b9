"""The daily deal: the same cards and opponents for everybody, and one try each."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.model import Caller, Kind, Refusal, RefusalError, Status, day_of, oldest_open_day
from bot.model.state import TableState
from bot.services.finder import TableFinder
from bot.services.opener import TableOpener
from bot.services.registry import TableRegistry
from bot.services.secret import Secret
from bot.storage import ConflictError, Store
from bot.storage.dailies import use_try
from bot.tables.seating import seats_for
from engine import Game, Level

OPPONENTS = (Level.HARD, Level.HARD)


class DailyService:
    """Deals each person's try, and reports on it."""

    def __init__(
        self,
        store: Store,
        registry: TableRegistry,
        finder: TableFinder,
        opener: TableOpener,
        secret: Secret,
    ) -> None:
        self._store = store
        self._registry = registry
        self._finder = finder
        self._opener = opener
        self._digest = secret.digest  # so that the source code predicts no deal

    async def todays_try(self, caller: Caller) -> TableState:
        """Dealt now if they have not had one. After midnight, an unfinished one comes first."""
        dailies, now = self._store.dailies, self._registry.now()
        day = day_of(now)
        if oldest_open_day(now) < day:
            table_id = await dailies.tried(self._token(day - 1, caller.id))
            if table_id and (state := await self._finder.readable(table_id)) and state.table.open:
                return state
        table_id = await dailies.tried(self._token(day, caller.id))
        if table_id == 0:
            raise RefusalError(Refusal.DAILY_USED)
        if caller.place.guild_id:
            await dailies.enter(caller.place.guild_id, day, caller.person)
        if table_id:
            return await self._registry.get(table_id)
        try:
            return await self._deal(caller)
        except ConflictError:  # another device was quicker
            return await self._registry.get(await dailies.tried(self._token(day, caller.id)) or 0)

    async def finished_try(self, user: int, table_id: int) -> TableState:
        state = await self._finder.own(user, table_id)
        if state.table.kind is not Kind.DAILY or state.table.status is not Status.FINISHED:
            raise RefusalError(Refusal.NOT_A_FINISHED_DAILY)
        return state

    async def streak(self, user: int, day: int) -> int:
        """As it stood with that day's try."""
        return await self._store.dailies.streak(user, day, day)

    @asynccontextmanager
    async def sharing(self, table_id: int, channel_id: int) -> AsyncIterator[None]:
        """Post the result inside this. Unless that raises, it is not posted there again."""
        key = f"share {table_id} {channel_id}"
        try:
            await self._store.done_once.claim(key, table_id)
        except ConflictError:
            raise RefusalError(Refusal.ALREADY_SHARED) from None
        try:
            yield
        except Exception:
            await self._store.done_once.release(key)
            raise

    async def _deal(self, caller: Caller) -> TableState:
        seats = seats_for(caller.person, OPPONENTS)
        table = self._opener.draft(Kind.DAILY, caller.place, caller.person, seats)
        game = Game.deal(len(seats), int.from_bytes(self._digest(f"deal {table.day}")))
        seed = int.from_bytes(self._digest(f"opponents {table.day}")[:7])
        used = use_try(self._token(table.day, caller.id), table)
        return await self._opener.open_private(caller, table, game, used, seed=seed)

    def _token(self, day: int, user: int) -> str:
        return self._digest(f"try {day} {user}").hex()
