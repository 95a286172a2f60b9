"""People's preferences and servers' settings."""

from collections.abc import Callable

from bot.model import Alerts, Caller, Preferences, ServerSettings
from bot.services.registry import TableRegistry, on_table
from bot.storage import Store
from bot.tables import lobby


class PreferenceService:
    """Reads them for anyone, and changes them for whoever may."""

    def __init__(self, store: Store, registry: TableRegistry) -> None:
        self._registry = registry
        self._tables = store.tables
        self._people = store.people
        self._servers = store.servers

    async def of_person(self, user: int) -> Preferences:
        return await self._people.preferences(user)

    async def set_alerts(self, user: int, when: Alerts) -> None:
        await self._people.prefer(user, (await self.of_person(user))._replace(alerts=when))

    async def set_hidden(self, user: int, hidden: bool) -> None:
        await self._people.prefer(user, (await self.of_person(user))._replace(hidden=hidden))

    async def set_plain_words(self, user: int, on: bool) -> None:
        await self._people.prefer(user, (await self.of_person(user))._replace(plain_words=on))

    async def welcome(self, user: int) -> bool:
        """Whether `user` is a newcomer, to be offered the tutorial. That is so only once."""
        preferences = await self.of_person(user)
        if preferences.welcomed:
            return False
        await self._people.prefer(user, preferences._replace(welcomed=True))
        return not await self._people.has_finished_a_game(user)

    async def of_server(self, guild_id: int) -> ServerSettings:
        return await self._servers.settings(guild_id)

    async def for_admin(self, caller: Caller) -> ServerSettings:
        caller.require_admin()
        return await self.of_server(caller.place.guild_id)

    async def configure(
        self, caller: Caller, change: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        settings = change(await self.for_admin(caller))
        await self._servers.configure(caller.place.guild_id, settings)
        if not settings.rated:  # so that no lobby promises a rating that it will not give
            lobbies = await self._tables.rated_lobbies(caller.place.guild_id)
            await self._registry.change_each(lobbies, on_table(lobby.unrate))
        return settings
