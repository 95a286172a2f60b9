"""A person's statistics and rating."""

from collections.abc import Callable

from bot.model import Caller, LevelRecord, Rating, Stats, day_of, oldest_open_day
from bot.storage import Store


class ScoreService:
    """Reads the figures of the caller's server."""

    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now

    async def stats(self, caller: Caller) -> Stats | None:
        return await self._store.scores.stats(caller.id, caller.place.guild_id)

    async def level_records(self, caller: Caller) -> list[LevelRecord]:
        return await self._store.scores.level_records(caller.id, caller.place.guild_id)

    async def rating(self, caller: Caller) -> Rating | None:
        return await self._store.scores.rating(caller.id, caller.place.guild_id)

    async def daily_streak(self, user: int) -> int:
        """It stands while the next day's deal can still be finished."""
        now = self._now()
        return await self._store.dailies.streak(user, oldest_open_day(now) - 1, day_of(now))
