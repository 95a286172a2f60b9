"""Passes each change to an event, and what happens in its channel, to its message."""

import logging
from functools import partial

import discord

from bot.chat import errors
from bot.chat.app import App
from bot.chat.publish.event_message import EventMessage
from bot.chat.publish.rate_limiter import Priority
from bot.chat.threads import thread_in, thread_name
from bot.model import Event, Refusal
from bot.services.event_runner import TryLaterError

log = logging.getLogger(__name__)


class EventPublisher:
    """Keeps the message of every event until its ending is posted, and opens its threads."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._by_event: dict[int, EventMessage] = {}

    def message_of(self, event: Event) -> EventMessage:
        if event.id not in self._by_event:
            forget = partial(self._by_event.pop, event.id, None)
            self._by_event[event.id] = EventMessage(self._app, event, forget)
        return self._by_event[event.id]

    def event_changed(self, event: Event) -> None:
        """A new event is left to whoever opened it, since its first post may be their answer."""
        if event.version > 1:
            self.message_of(event).update(event)

    async def catch_up(self) -> None:
        for event in await self._app.services.events.unfinished():
            self.message_of(event).update(event)

    def redraw_server(self, guild_id: int) -> None:
        for message in self._by_event.values():
            if message.event.guild_id == guild_id:
                message.redraw()

    def message_deleted(self, message_ids: set[int]) -> None:
        for message in self._by_event.values():
            message.deleted(message_ids)

    def channel_deleted(self, channel_id: int) -> None:
        for message in self._by_event.values():
            if message.event.channel_id == channel_id:
                message.sender.set_trouble(Refusal.CHANNEL_DELETED)

    async def open_thread(self, event: Event, number: int) -> int | None:
        """None if the channel refuses one. discord.py itself waits out most rate limits."""
        client, limiter = self._app.client, self._app.limiter
        try:
            if (channel := client.get_channel(event.channel_id)) is None:  # as just after a start
                await limiter.acquire(Priority.POST)
                channel = await client.fetch_channel(event.channel_id)
            assert isinstance(channel, discord.TextChannel)
            await limiter.acquire(Priority.POST)
            return (await thread_in(channel, thread_name(number))).id
        except errors.FAILURES as error:
            log.warning("Event %d could not open a thread (%s)", event.id, errors.describe(error))
            if errors.is_transient(error):
                raise TryLaterError from None
            if isinstance(error, discord.NotFound):
                await self._app.services.events.finish_now(event.id)
            return None
