"""Setting up and starting a shared game."""

from __future__ import annotations

from functools import partial

from bot.model import Caller, Clock, LobbyOptions, Refusal, RefusalError, Table
from bot.model.state import TableState
from bot.services.registry import TableRegistry
from bot.storage import Store
from bot.tables import lobby
from engine import Level


class LobbyService:
    """Settles a new lobby's options, and applies what its host or a moderator asks for."""

    def __init__(self, store: Store, registry: TableRegistry) -> None:
        self._servers = store.servers
        self._registry = registry

    async def options(
        self, guild_id: int, levels: tuple[Level, ...], clock: Clock | None, rated: bool | None
    ) -> LobbyOptions:
        """The server's defaults fill in whatever the host left out."""
        settings = await self._servers.settings(guild_id)
        if rated and not settings.rated:
            raise RefusalError(Refusal.SERVER_UNRATED)
        return LobbyOptions(levels, clock or settings.clock, settings.rated and rated is not False)

    @staticmethod
    def rematch_options(table: Table) -> LobbyOptions:
        """The same computer players and settings as a closed table had."""
        if table.open:
            raise RefusalError(Refusal.STILL_GOING)
        levels = tuple(seat.level for seat in table.seats if seat.level)
        # These make a game unrated whatever its host had chosen.
        alone, short = len(table.seats) - len(levels) < 2, table.planned_rounds < len(table.seats)
        rated = table.rated or alone or short or bool(table.restored)
        return LobbyOptions(levels, table.clock, rated, table.rounds)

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
        if rated and not (await self._servers.settings(table.guild_id)).rated:
            raise RefusalError(Refusal.SERVER_UNRATED)
        step = partial(lobby.configure, caller=caller, rounds=rounds, clock=clock, rated=rated)
        return await self._registry.change_table(table.id, step)

    async def add_computer(self, caller: Caller, table_id: int, expected: int | None) -> TableState:
        step = partial(lobby.add_computer, caller=caller, expected=expected)
        return await self._registry.change_table(table_id, step)

    async def remove_computer(
        self, caller: Caller, table_id: int, expected: int | None
    ) -> TableState:
        step = partial(lobby.remove_computer, caller=caller, expected=expected)
        return await self._registry.change_table(table_id, step)

    async def set_level(
        self, caller: Caller, table_id: int, computer: int, level: Level
    ) -> TableState:
        step = partial(lobby.set_level, caller=caller, computer=computer, level=level)
        return await self._registry.change_table(table_id, step)

    async def remove_person(self, caller: Caller, table_id: int, user: int) -> TableState:
        step = partial(lobby.remove_person, caller=caller, user=user)
        return await self._registry.change_table(table_id, step)

    async def start(self, caller: Caller, table_id: int) -> TableState:
        return await self._registry.change(table_id, partial(lobby.start, caller=caller))
