"""Passes each committed change, and what happens in a channel, to the messages that it concerns."""

import asyncio
from functools import partial

from bot.chat.app import App
from bot.chat.publish.event_publisher import EventPublisher
from bot.chat.publish.shown_versions import ShownVersions
from bot.chat.publish.table_messages import TableMessages
from bot.model import MINUTE, Refusal
from bot.model.state import TableState
from bot.screens.formatter import Formatter

CATCH_UP_RATE = 10  # tables a second
# How long a table's messages are remembered after its last change or tap. Their writers hold on to
# what they still need; this only has to outlast the tokens.
KEEP_OPEN = 20 * MINUTE
KEEP_CLOSED = MINUTE


class Publisher:
    """Keeps the messages of every table that is in use, and forgets the others."""

    def __init__(self, app: App) -> None:
        self.shown = ShownVersions(app.services)
        self.events = EventPublisher(app)
        self._app = app
        self._services = app.services
        self._by_table: dict[int, TableMessages] = {}
        self._messages_below: dict[int, int] = {}  # by channel with an open table
        self._catch_ups = 0

    def messages_of(self, state: TableState) -> TableMessages:
        """Asking keeps them in memory for a while longer."""
        messages, table = self._by_table.get(state.id), state.table
        if messages is None:
            on_trouble = partial(self._trouble_changed, table.id)
            messages = TableMessages(self._app, state, self.shown, self._messages_below, on_trouble)
            self._by_table[table.id] = messages
            if table.open and table.has_public_message:
                self._messages_below.setdefault(table.channel_id, 0)
            self._forget_after(table.id, KEEP_OPEN)
        messages.used_at = self._services.now()
        return messages

    def table_changed(self, state: TableState) -> None:
        """A new table is left to whoever opened it, since its first post may be their answer."""
        table = state.table
        if (table.version > 1 or table.event_id) and (
            table.has_public_message or table.id in self._by_table
        ):
            self.publish(state)

    def publish(self, state: TableState) -> None:
        self.messages_of(state).update(state)
        if not state.table.open:
            self._forget_after(state.id, KEEP_CLOSED)

    async def catch_up(self) -> None:
        """Gently bring up to date the messages that a restart or an outage left behind."""
        await self.events.catch_up()
        self._catch_ups += 1
        this_one = self._catch_ups
        for table_id in await self._services.messages.outdated():
            if self._services.scheduler.closing or this_one != self._catch_ups:
                return  # a later one took over
            if state := await self._services.finder.readable(table_id):
                self.publish(state)
            await asyncio.sleep(1 / CATCH_UP_RATE)

    def message_posted(self, channel_id: int) -> None:
        if channel_id in self._messages_below:
            self._messages_below[channel_id] += 1

    async def message_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        self.events.message_deleted(message_ids)
        if channel_id not in self._messages_below:
            return
        if state := await self._services.finder.in_channel(channel_id):
            message = self.messages_of(state).table_message
            if await message.message_id() in message_ids:
                message.was_deleted()

    async def channel_deleted(self, channel_id: int) -> None:
        self.events.channel_deleted(channel_id)
        self._messages_below.pop(channel_id, None)
        if state := await self._services.finder.in_channel(channel_id):
            self.messages_of(state).sender.set_trouble(Refusal.CHANNEL_DELETED)

    async def thread_joined(self, thread_id: int) -> None:
        if thread_id in self._messages_below and (
            state := await self._services.finder.in_channel(thread_id)
        ):
            self.messages_of(state).sender.set_trouble(None)

    def redraw_server(self, guild_id: int) -> None:
        self.events.redraw_server(guild_id)
        for messages in self._by_table.values():
            table = messages.state.table
            if table.guild_id == guild_id and table.has_public_message:
                messages.table_message.redraw()

    def redraw_panels(self, user: int, fmt: Formatter) -> None:
        for messages in self._by_table.values():
            if panel := messages.panels.get(user):
                panel.use(fmt)
                panel.redraw()

    def _trouble_changed(self, table_id: int) -> None:
        if messages := self._by_table.get(table_id):
            for panel in messages.panels.values():
                panel.redraw()
            messages.update(messages.state)
            if messages.sender.trouble is Refusal.CHANNEL_DELETED:
                self._services.scheduler.start(self._services.seats.detach(table_id))
            elif messages.sender.trouble and messages.state.table.event_id:
                self._work_around(messages)

    def _work_around(self, messages: TableMessages) -> None:
        """An event's clocks run on, so its tables cannot wait for a tap to clear their trouble."""
        scheduler, table = self._services.scheduler, messages.state.table
        if messages.sender.trouble is not Refusal.NEEDS_VIEW:  # which goes for its channel too
            scheduler.start(self._services.seats.give_up_thread(table.id))
        wait = max(MINUTE, table.clock.seconds / 4)
        scheduler.later(("trouble", table.id), wait, partial(self._try_again, table.id))

    async def _try_again(self, table_id: int) -> None:
        state = await self._services.finder.readable(table_id)
        if state and state.table.open and not state.table.awaits_thread:
            self.messages_of(state).sender.set_trouble(None)
            self.publish(state)

    def _forget_after(self, table_id: int, seconds: float) -> None:
        self._services.scheduler.later(
            ("forget", table_id), seconds, partial(self._forget, table_id)
        )

    async def _forget(self, table_id: int) -> None:
        messages = self._by_table[table_id]
        table, left = messages.state.table, messages.used_at + KEEP_OPEN - self._services.now()
        if table.open and left > 0:
            self._forget_after(table_id, left)
            return
        del self._by_table[table_id]
        if not await self._services.finder.is_occupied(table.channel_id):
            self._messages_below.pop(table.channel_id, None)
