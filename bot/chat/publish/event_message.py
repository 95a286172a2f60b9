"""An event's public message, and its podium."""

import asyncio
from collections.abc import Callable

from bot.art import podium
from bot.chat.app import App
from bot.chat.errors import FAILURES
from bot.chat.publish.channel_sender import ChannelSender, LostMessageError
from bot.chat.publish.rate_limiter import Priority
from bot.chat.publish.writer import NEVER, BlockedError, Writer
from bot.chat.responder import Responder
from bot.model import DAY, HOUR, MINUTE, Event, PostedMessage, Refusal, Stage
from bot.screens import event_text
from bot.screens.event import event_message
from bot.screens.event_end import podium_screen
from bot.screens.formatter import Formatter
from bot.screens.layout import PublicScreen

FIRST_PAUSE = MINUTE  # after a failure. It doubles, up to an hour
GIVE_UP = 7 * DAY  # on posting the ending


class EventMessage(Writer):
    """Keeps one message in the channel true to the event, and posts it again if it is deleted."""

    def __init__(self, app: App, event: Event, on_done: Callable[[], object]) -> None:
        super().__init__(app.services.scheduler, f"update the message of event {event.id}")
        self.event = event
        self.sender = ChannelSender(app, event, self._trouble_changed)
        self._app = app
        self._on_done = on_done
        self._posted: PostedMessage | None = None  # until it is looked up
        self._shown = NEVER  # the event's version in it
        self._redrawn = False  # since the write that is under way was drawn
        self._answering = False
        self._pause, self._pausing = FIRST_PAUSE, False
        self._lost = False
        self._reposted_at = NEVER  # the event's version when a deletion last brought a new post

    @property
    def behind(self) -> bool:
        idle = self._answering or (self._posted and self._posted.done)
        return not idle and (self._shown != self.event.version or not self.event.open)

    def update(self, event: Event) -> None:
        if event.version >= self.event.version:
            self.event = event
        self.wake()

    def redraw(self) -> None:
        self._redrawn = True
        self._shown = NEVER
        self.wake()

    def deleted(self, message_ids: set[int]) -> None:
        """Reposts only once for each change, or a bot that deletes messages would start a fight."""
        if self._posted and self._posted.message_id in message_ids:
            self._lost = True
            if self._reposted_at != self.event.version:
                self._reposted_at = self.event.version
                self.redraw()

    async def post_as_answer(self, reply: Responder) -> bool:
        """Returns False if the answer could not be public. It is then posted in the background."""
        self._answering = True
        try:
            fmt, event = await self._app.formatters.for_server(self.event), self.event
            if handle := await reply.send_public(self._draw(fmt, event)):
                self._shown = event.version
                await self._record(PostedMessage(handle.message_id, done=False))
        finally:
            self._answering = False
            self.wake()
        return handle is not None

    async def write(self) -> None:
        posted = self._posted or await self._app.services.messages.posted_for_event(self.event.id)
        self._posted = posted
        try:
            if posted.done:
                self._on_done()
            elif self._shown != self.event.version:
                await self._write(posted.message_id)
            else:
                await self._finish(posted.message_id)
        except (BlockedError, *FAILURES):
            await self._try_again_later(posted)
            raise
        self._pause = FIRST_PAUSE

    async def _try_again_later(self, posted: PostedMessage) -> None:
        """Players tap in their threads, so no tap may come to say that the channel works again."""
        event, deleted = self.event, self.sender.trouble is Refusal.CHANNEL_DELETED
        if not event.open and (deleted or self._app.services.now() > event.changed_at + GIVE_UP):
            await self._record(posted._replace(done=True))
        elif not (deleted or self._pausing):
            self._pausing = True
            self._scheduler.later(("pause", self), self._pause, self._try_again)
            self._pause = min(2 * self._pause, HOUR)

    async def _try_again(self) -> None:
        self._pausing = False
        if self.sender.trouble is not Refusal.CHANNEL_DELETED:
            self.sender.set_trouble(None)
        self.wake()

    async def _write(self, message_id: int) -> None:
        missing = self._lost or not message_id
        if not missing:
            await self.sender.pace_edit(message_id)
        await self.sender.acquire(Priority.POST, to_post=missing)
        self._redrawn = False
        fmt, event = await self._app.formatters.for_server(self.event), self.event
        if not missing:
            try:
                await self.sender.edit(message_id, self._draw(fmt, event))
            except LostMessageError:
                self._lost = True
                return
        elif event.open:
            posted = await self.sender.post(self._draw(fmt, event), f"after {message_id}")
            self._lost = False
            await self._record(PostedMessage(posted, done=False))
        if not self._redrawn:
            self._shown = event.version

    async def _finish(self, message_id: int) -> None:
        fmt = await self._app.formatters.for_server(self.event)
        event, may_attach = self.event, self.sender.may_attach
        if event.stage is Stage.FINISHED:
            standings = self._app.services.events.standings(event)
            best = [(line.place, event_text.score(fmt, line.score)) for line in standings[:3]]
            png = await asyncio.to_thread(podium, best) if may_attach else None
            await self.sender.acquire(Priority.POST, to_post=True)
            try:
                await self.sender.post(podium_screen(fmt, event, standings, png), "podium")
            except BlockedError:
                if may_attach and not self.sender.may_attach:
                    return  # to try without the picture
                raise
        await self._record(PostedMessage(message_id, done=True))

    async def _record(self, posted: PostedMessage) -> None:
        self._posted = posted
        await self._app.services.messages.record_for_event(self.event.id, posted)
        if posted.done:
            self._on_done()

    def _draw(self, fmt: Formatter, event: Event) -> PublicScreen:
        return event_message(fmt, event, self._app.services.events.standings(event))

    def _trouble_changed(self) -> None:
        if self.sender.trouble is Refusal.CHANNEL_DELETED:
            self._scheduler.start(self._app.services.events.finish_now(self.event.id))
        self.wake()
