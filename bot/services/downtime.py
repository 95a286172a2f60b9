"""The times in which players could not move, through no fault of their own."""

from __future__ import annotations

from bot.services.registry import TableRegistry
from bot.storage import Store

SHORTEST_OUTAGE = 5  # seconds; a shorter loss of the gateway is routine and costs nobody a turn


class Downtime:
    """Hears of stops, lost connections and failed saves, and gives the lost time back."""

    def __init__(self, store: Store, registry: TableRegistry) -> None:
        self._store = store
        self._registry = registry
        self._offline: dict[int, float] = {}  # by shard, since when
        self._save_failed_at = 0.0

    @property
    def offline(self) -> bool:
        return bool(self._offline)

    def refused_saves_since(self, moment: float) -> bool:
        return self._save_failed_at > moment

    def save_failed(self) -> None:
        self._save_failed_at = self._registry.now()

    def connection_lost(self, shard: int) -> None:
        self._offline.setdefault(shard, self._registry.now())

    async def connection_back(self, shard: int) -> bool:
        """Returns whether time was given back."""
        now = self._registry.now()
        lost = now - self._offline.get(shard, now)
        try:
            if lost > SHORTEST_OUTAGE:
                await self._registry.postpone(lost)
                # The shards that are still down have now had this much back too.
                self._offline = dict.fromkeys(self._offline, now)
        finally:
            self._offline.pop(shard, None)
        return lost > SHORTEST_OUTAGE

    async def give_back_time_stopped(self) -> None:
        store, now = self._store, self._registry.now()
        # A crash records nothing, so the last change counts too. That errs on the players' side.
        signs = (await store.metadata.get("alive") or 0, await store.tables.last_change())
        if alive := max((sign for sign in signs if sign <= now), default=0):
            await self._registry.postpone(now - alive)
        await self.record_alive()

    async def record_alive(self) -> None:
        """Store the moment from which the next start gives time back."""
        alive = min([self._registry.now(), *self._offline.values()])
        await self._store.metadata.put("alive", alive)
