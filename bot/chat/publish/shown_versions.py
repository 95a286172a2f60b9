"""Which version each public message shows, so that a restart can tell which ones are old."""

from bot.services import Services

SAVE_AFTER = 120  # seconds; an entry that a crash loses costs one needless edit


class ShownVersions:
    """Collects them, and saves them together."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._unsaved: dict[int, int] = {}  # by table

    def record(self, table_id: int, version: int) -> None:
        if not self._unsaved:
            self._services.scheduler.later(self, SAVE_AFTER, self.save)
        self._unsaved[table_id] = version

    async def save(self) -> None:
        versions, self._unsaved = self._unsaved, {}
        await self._services.messages.save_shown(versions)
