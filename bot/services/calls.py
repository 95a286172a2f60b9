"""Who may be mentioned to come to a table, and how often."""

from math import ceil

from bot.model import DAY, HOUR, MINUTE, MOST_SEATS, Alerts, Refusal, RefusalError, Table
from bot.services.locks import KeyedLock
from bot.services.registry import TableRegistry
from bot.storage import Store

CALL_GAP = HOUR  # between mentions that a person has not answered, on one server
MOST_UNANSWERED = 3  # until a day has passed since the last
CALL_LIFE = DAY
ROLE_GAP = HOUR
MOST_WAITING = 10  # who are called for one game


class CallService:
    """Counts a mention when it allows one, so that two tables cannot both have the last."""

    def __init__(self, store: Store, registry: TableRegistry) -> None:
        self._calls = store.calls
        self._people = store.people
        self._servers = store.servers
        self._now = registry.now
        self._locks = KeyedLock()  # by server

    async def to_call(self, table: Table, channel_id: int) -> list[int]:
        """Those that a new lobby holds seats for, and those who wait for a game in the channel."""
        async with self._locks.hold(table.guild_id):
            invited = [seat.person.id for seat in table.seats if seat.invited]
            called = [user for user in invited if await self._allow(user, table.guild_id)]
            if len(table.seats) < MOST_SEATS:
                since = self._now() - CALL_LIFE
                waiting = await self._calls.take_waiting(channel_id, since, MOST_WAITING)
                called += [user for user in waiting if user not in (table.host, *called)]
        return called

    async def wants_mentions(self, user: int) -> bool:
        return (await self._people.preferences(user)).alerts is not Alerts.NEVER

    async def ask_for_next_game(self, user: int, channel_id: int) -> None:
        await self._calls.ask_for_next_game(user, channel_id, self._now())

    async def call_role(self, guild_id: int) -> int:
        """The server's role, unless it has none or has called it too lately."""
        async with self._locks.hold(guild_id):
            role = (await self._servers.settings(guild_id)).call_role
            if not role:
                raise RefusalError(Refusal.NO_ROLE)
            wait = await self._calls.role_called_at(guild_id) + ROLE_GAP - self._now()
            if 0 < wait <= ROLE_GAP:
                raise RefusalError(Refusal.ROLE_JUST_CALLED, minutes=ceil(wait / MINUTE))
            await self._calls.record_role_call(guild_id, self._now())
        return role

    async def _allow(self, user: int, guild_id: int) -> bool:
        now = self._now()
        calls, latest = await self._calls.unanswered(user, guild_id, since=now - CALL_LIFE)
        if calls >= MOST_UNANSWERED or now - latest < CALL_GAP:
            return False
        if allowed := await self.wants_mentions(user):
            await self._calls.record_call(user, guild_id, calls + 1, now)
        return allowed
