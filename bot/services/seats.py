"""Coming, going and ending early."""

from functools import partial

from bot.events import entries
from bot.events.tables import move
from bot.model import Caller, EndEffect, Leaving, Person, Refusal, RefusalError, Table
from bot.model.state import TableState
from bot.services.event_registry import EventRegistry
from bot.services.opener import TableOpener
from bot.services.registry import TableRegistry
from bot.storage import Store
from bot.storage.calls import call_answered
from bot.tables import ending, length, seating
from bot.tables.forfeits import forfeit_of
from bot.tables.gathering import host_seen


class SeatService:
    """Applies a person's choices about their own seat, and says beforehand what one would do."""

    def __init__(
        self, store: Store, registry: TableRegistry, events: EventRegistry, opener: TableOpener
    ) -> None:
        self._events = events
        self._calls = store.calls
        self._registry = registry
        self._opener = opener

    async def join(self, person: Person, table: Table) -> TableState:
        if table.seat_of(person.id) is not None:
            seating.require_open(table)
            return await self._registry.change_table(table.id, partial(host_seen, user=person.id))
        if await self._calls.is_barred(person.id, table.id):
            raise RefusalError(Refusal.BARRED)
        await self._opener.require_room(0, person.id)
        step = partial(seating.join, person=person)
        return await self._registry.change_table(
            table.id, step, call_answered(person.id, table.guild_id)
        )

    async def leave(self, user: int, table_id: int, expected: Leaving | None = None) -> TableState:
        step = partial(seating.leave, user=user, expected=expected)
        state = await self._registry.change_table(table_id, step)
        if state.table.event_id and state.table.seat_of(user) is None:
            await self._events.change_each(
                [state.table.event_id], partial(entries.withdraw, user=user)
            )
        return state

    async def step_away(self, user: int, table_id: int) -> TableState:
        return await self._registry.change_table(table_id, partial(seating.step_away, user=user))

    async def come_back(self, user: int, state: TableState) -> TableState:
        """Take the seat back from the stand-in. For someone who is here, it takes no lock."""
        if seating.come_back(state.table, user) is state.table:
            return state
        return await self._registry.change_table(state.id, partial(seating.come_back, user=user))

    async def vote(self, user: int, table_id: int, for_ending: bool) -> TableState:
        step = partial(ending.vote_to_end, user=user, vote=for_ending)
        return await self._registry.change_table(table_id, step)

    async def vote_to_finish(
        self, user: int, table_id: int, round_index: int, agrees: bool
    ) -> TableState:
        step = partial(length.vote_to_finish, user=user, round_index=round_index, agrees=agrees)
        return await self._registry.change(table_id, step)

    @staticmethod
    def is_last_vote(user: int, table: Table) -> bool:
        return not ending.vote_to_end(table, user).open

    @staticmethod
    def is_over_share(user: int, state: TableState) -> bool:
        """Whether the stand-in's share alone would cost them a rated game that ended now."""
        number = state.table.seat_of(user)
        if number is None or not state.table.can_forfeit(user):
            return False
        return forfeit_of(state, number) is not None

    @staticmethod
    def effect_of_ending(caller: Caller, table: Table) -> EndEffect:
        return ending.effect_of_ending(table, caller)

    async def end(self, caller: Caller, table_id: int, expected: EndEffect | None) -> TableState:
        step = partial(ending.end, caller=caller, expected=expected)
        return await self._registry.change_table(table_id, step)

    async def detach(self, table_id: int) -> TableState:
        """For a table whose channel is gone."""
        return await self._registry.change_table(table_id, ending.detach, by_person=False)

    async def give_up_thread(self, table_id: int) -> TableState:
        """For an event's table, in whose thread the bot may no longer post."""
        return await self._registry.change_table(
            table_id, lambda table: move(table, table.parent_id), by_person=False
        )
