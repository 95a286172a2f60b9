"""The mention that brings an event's players to their table."""

from bot.chat.app import App
from bot.chat.publish.channel_sender import ChannelSender
from bot.chat.publish.rate_limiter import Priority
from bot.chat.publish.writer import TableWriter
from bot.model.state import TableState
from bot.screens.event import table_call


class EventCall(TableWriter):
    """Posts it once in each thread that the table has."""

    def __init__(self, app: App, state: TableState, sender: ChannelSender) -> None:
        super().__init__(state, app.services.scheduler, app.services.downtime.table_failed)
        self._app = app
        self._sender = sender
        self._called_in = 0

    @property
    def behind(self) -> bool:
        table = self.state.table
        due = table.event_id and table.open and table.people and not table.awaits_thread
        return bool(due) and self._called_in != table.channel_id

    async def write(self) -> None:
        services, table = self._app.services, self.state.table
        if event := await services.events.still_to_call(table):
            fmt = await self._app.formatters.for_server(table)
            users = [seat.person.id for seat in table.seats if seat.taken]
            pinged = [user for user in users if await services.calls.wants_mentions(user)]
            await self._sender.acquire(Priority.POST, to_post=True)
            await self._sender.post(
                table_call(fmt, table, event), f"call {table.channel_id}", pinged
            )
            await services.events.record_call(table)
        self._called_in = table.channel_id
