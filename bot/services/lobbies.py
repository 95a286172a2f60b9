"""Setting up and starting a shared game."""

from functools import partial

from bot.model import Caller, Clock, LobbyOptions, Place, Refusal, RefusalError, Table
from bot.model.state import TableState
from bot.services.registry import TableRegistry, TableStep
from bot.storage import Store
from bot.tables import lobby
from bot.tables.gathering import host_seen, release_seats
from engine import Level


class LobbyService:
    """Settles a new lobby's options, and applies what its host or a moderator asks for."""

    def __init__(self, store: Store, registry: TableRegistry) -> None:
        self._calls = store.calls
        self._servers = store.servers
        self._registry = registry

    async def options(
        self,
        place: Place,
        levels: tuple[Level, ...],
        clock: Clock | None,
        rated: bool | None,
        rounds: int,
    ) -> LobbyOptions:
        """The server's defaults fill in whatever the host left out."""
        settings = await self._servers.settings(place.guild_id)
        if rated:
            await self._require_ratings(place)
        return LobbyOptions(
            levels, clock or settings.clock, settings.rated and rated is not False, rounds
        )

    async def configure(
        self,
        caller: Caller,
        table: Table,
        *,
        rounds: int | None = None,
        clock: Clock | None = None,
        rated: bool | None = None,
    ) -> TableState:
        """With nothing to change, it only checks that the caller may."""
        if rated:
            await self._require_ratings(table)
        step = partial(lobby.configure, caller=caller, rounds=rounds, clock=clock, rated=rated)
        return await self._change(caller, table.id, step)

    async def add_computer(self, caller: Caller, table_id: int, expected: int | None) -> TableState:
        step = partial(lobby.add_computer, caller=caller, expected=expected)
        return await self._change(caller, table_id, step)

    async def remove_computer(
        self, caller: Caller, table_id: int, expected: int | None
    ) -> TableState:
        step = partial(lobby.remove_computer, caller=caller, expected=expected)
        return await self._change(caller, table_id, step)

    async def set_level(
        self, caller: Caller, table_id: int, computer: int, level: Level
    ) -> TableState:
        step = partial(lobby.set_level, caller=caller, computer=computer, level=level)
        return await self._change(caller, table_id, step)

    async def remove_person(self, caller: Caller, table_id: int, user: int) -> TableState:
        """Someone who was there stays out of that table. One who never came may still join."""
        before = (await self._registry.get(table_id)).table
        state = await self._change(
            caller, table_id, partial(lobby.remove_person, caller=caller, user=user)
        )
        number = before.seat_of(user)
        if number is not None and not before.seats[number].automatic and user != caller.id:
            await self._calls.bar(user, table_id)
        return state

    async def decline(self, user: int, table_id: int) -> TableState:
        return await self._registry.change_table(table_id, partial(release_seats, user=user))

    async def start(
        self, caller: Caller, table_id: int, *, without_invited: bool = False
    ) -> TableState:
        step = partial(lobby.start, caller=caller, without_invited=without_invited)
        return await self._registry.change(table_id, step)

    async def _change(self, caller: Caller, table_id: int, step: TableStep) -> TableState:
        return await self._registry.change_table(
            table_id, lambda table: step(host_seen(table, caller.id))
        )

    async def _require_ratings(self, where: Place | Table) -> None:
        if where.tokens_only:
            raise RefusalError(Refusal.UNRATED_WITHOUT_BOT)
        if not (await self._servers.settings(where.guild_id)).rated:
            raise RefusalError(Refusal.SERVER_UNRATED)
