"""A table's public message: posting it, editing it, moving it down, and its ending."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress

import discord

from bot.chat.app import App
from bot.chat.errors import FAILURES, is_transient
from bot.chat.publish.channel_sender import ChannelSender, LostMessageError
from bot.chat.publish.chart import draw_chart
from bot.chat.publish.rate_limiter import Priority
from bot.chat.publish.shown_versions import ShownVersions
from bot.chat.publish.writer import NEVER, BlockedError, LiveMessage
from bot.chat.responder import MessageHandle, Responder
from bot.model import Status
from bot.model.state import TableState
from bot.screens.formatter import Formatter
from bot.screens.layout import PublicScreen
from bot.screens.table import table_message

BURIED = 8  # messages under a table, after which it moves down between rounds
LONGEST_MERGE = 3  # seconds that an edit waits for a computer's move, to show that one too


class TableMessage(LiveMessage):
    """Keeps one message in the channel true to the table."""

    def __init__(
        self,
        app: App,
        state: TableState,
        sender: ChannelSender,
        versions: ShownVersions,
        messages_below: dict[int, int],
    ) -> None:
        """`messages_below` counts, by channel, the messages since its table's."""
        super().__init__(state, app.services.scheduler, app.services.downtime.table_failed)
        self._following = False  # looking a table's messages up does not by itself redraw them
        self._messages_below = messages_below
        self._app = app
        self._sender = sender
        self._versions = versions
        self._message_id: int | None = None  # 0 before the first post; None until it is looked up
        self._done = False
        self._handle: MessageHandle[PublicScreen] | None = None
        self._merging = False  # an edit is waiting for a computer's move
        self._shows_lobby = not state.movers  # a guess, until this object has sent something
        self._queueing: asyncio.Timeout | None = None  # while a refresh waits for its turn
        self._buried = False
        self._lost = False
        self._reposted_at = NEVER  # the table's version when a deletion last brought a new post

    @property
    def behind(self) -> bool:
        idle = self._holds or self._merging or self._done or not self._following
        return not idle and (self.outdated or not self.state.table.open)

    def redraw(self) -> None:
        self._following, self._merging = True, False
        super().redraw()

    def update(self, state: TableState) -> None:
        self._following = True
        if state.table.version > self.state.table.version:
            self._merge_if_computer_is_next(state)
        super().update(state)
        if self._queueing and not state.table.open:
            self._queueing.reschedule(0)
            self._queueing = None
        # A result with its picture is a new message anyway.
        stays = state.dealt and state.game.over and not self._sender.may_attach
        between_rounds = stays or (state.dealt and state.game.flipping)
        if between_rounds and self._messages_below.get(state.table.channel_id, 0) >= BURIED:
            self._move_down()

    @contextmanager
    def sending(self) -> Iterator[None]:
        self._following, is_lobby = True, self.state.table.status is Status.LOBBY
        with super().sending():
            yield
            self._shows_lobby = is_lobby
        self._versions.record(self.state.id, self.shown)

    def was_deleted(self) -> None:
        """Reposts only once for each change, or a bot that deletes messages would start a fight."""
        self._lost = True
        if self._reposted_at != self.state.table.version:
            self._reposted_at = self.state.table.version
            self.redraw()

    async def message_id(self) -> int:
        """0 if it has not been posted."""
        if self._message_id is None:
            posted = await self._app.services.messages.posted(self.state.id)
            if self._message_id is None:
                self._message_id, self._done = posted
        return self._message_id

    async def answer_tap(self, reply: Responder) -> None:
        fmt = await self._formatter()
        with self.sending():
            handle = await reply.update_public(self._draw(fmt))
        self._sender.keep(handle)
        if handle.message_id == self._message_id:  # unless the table moved down meanwhile
            self._handle = handle

    async def post_as_answer(self, reply: Responder) -> bool:
        """Returns False if the answer could not be public. It is then posted in the background."""
        try:
            with self.sending():
                await self.message_id()  # so that the old message can be deleted
                fmt = await self._formatter()
                handle = await reply.send_public(self._draw(fmt))
                if handle is None:
                    raise BlockedError
                self._sender.keep(handle)
                await self._moved_to(handle.message_id, handle)
        except BlockedError:
            self._move_down()
            return False
        return True

    async def write(self) -> None:
        try:
            await self._write(await self.message_id())
        except BlockedError:
            table = self.state.table
            # Or every start would ask Discord again. With only tokens, the next tap unblocks it.
            if not (table.open or table.tokens_only):
                await self._app.services.messages.finish(self.state.id)
            raise

    async def _write(self, message_id: int) -> None:
        table, missing = self.state.table, self._lost or not message_id
        cut_short = table.status in (Status.ENDED, Status.EXPIRED)
        looks_live = table.tokens_only and message_id  # its message stays, but cannot be changed
        worth_a_post = not table.detached and (looks_live or not cut_short)
        if not self.behind:
            return
        if not self.outdated:
            await self._finish()
        elif worth_a_post and (missing or (self._buried and not self._sender.trouble)):
            await self._post()
        elif missing:
            self.shown = table.version
        else:
            await self._sender.pace_edit(message_id)
            if self._live_handle():
                await self._edit_by_token()
            else:
                await self._edit(message_id)

    def _merge_if_computer_is_next(self, state: TableState) -> None:
        """Let this move share the next one's edit, but never twice in a row, or none would show."""
        table, key = state.table, ("merge", self)
        soon = table.due is not None and table.due - table.changed_at < LONGEST_MERGE
        moved = len(state.movers) > len(self.state.movers)
        self._merging = bool(soon and moved and state.computers_to_move and not self.outdated)
        if self._merging:
            self._scheduler.later(key, LONGEST_MERGE, self._stop_merging)
        else:
            self._scheduler.cancel(key)

    async def _stop_merging(self) -> None:
        self._merging = False
        self.wake()

    @property
    def _can_wait(self) -> bool:
        """Whether the edit only refreshes a running game, and neither starts nor ends it."""
        return self.state.table.status is Status.PLAYING and not self._shows_lobby

    def _live_handle(self) -> MessageHandle[PublicScreen] | None:
        handle = self._handle
        return handle if handle and handle.expires_at > self._app.services.now() else None

    async def _unless_it_closes(self, turn: Awaitable[None]) -> bool:
        """Wait for a refresh's turn. False if the game ends first, as its result must not wait."""
        try:
            async with asyncio.timeout(None) as self._queueing:
                await turn
        except TimeoutError:
            return False
        finally:
            self._queueing = None
        return True

    async def _formatter(self) -> Formatter:
        """Ask after waiting for a turn, since the server's language can change meanwhile."""
        return await self._app.formatters.for_server(self.state.table)

    def _draw(self, fmt: Formatter, chart: bytes | None = None) -> PublicScreen:
        table, game = self.state.table, self.state.spectate()
        return table_message(fmt, table, game, chart, may_attach=self._sender.may_attach)

    def _move_down(self) -> None:
        if not self._buried:
            self._buried = True
            self.redraw()

    async def _post(self) -> None:
        await self._sender.acquire(Priority.POST, to_post=True)
        fmt = await self._formatter()
        if self.behind:
            with self.sending():
                posted = await self._sender.post(self._draw(fmt), f"after {self._message_id}")
                await self._moved_to(posted, None)

    async def _edit_by_token(self) -> None:
        edits = self._app.edits
        async with AsyncExitStack() as place:
            if not self._can_wait:
                await place.enter_async_context(edits.prompt())
            elif not await self._unless_it_closes(
                place.enter_async_context(edits.when_convenient())
            ):
                return
            fmt, handle = await self._formatter(), self._live_handle()
            if not (self.behind and handle):
                return
            try:
                with self.sending():
                    await handle.edit(self._draw(fmt))
            except discord.HTTPException as error:
                if is_transient(error):
                    raise
                if self._handle is handle:
                    self._handle = None

    async def _edit(self, message_id: int) -> None:
        if not self._can_wait:
            await self._sender.acquire(Priority.POST, to_post=False)
        elif not await self._unless_it_closes(
            self._sender.acquire(Priority.REFRESH, to_post=False)
        ):
            return
        fmt = await self._formatter()
        if not self.behind or message_id != self._message_id:
            return
        try:
            with self.sending():
                await self._sender.edit(message_id, self._draw(fmt))
        except LostMessageError:
            self._lost |= message_id == self._message_id

    async def _moved_to(self, message_id: int, handle: MessageHandle[PublicScreen] | None) -> None:
        old, self._message_id, self._handle = self._message_id, message_id, handle
        self._buried = self._lost = False
        self._messages_below[self.state.table.channel_id] = 0
        await self._app.services.messages.move(self.state.id, message_id)
        if old and old != message_id:
            self._scheduler.start(self._delete(old))

    async def _delete(self, message_id: int) -> None:
        with suppress(BlockedError, *FAILURES):  # its buttons still work if it stays
            await self._sender.delete(message_id)

    async def _finish(self) -> None:
        """The result replaces the table, since Discord may refuse a picture that is edited in."""
        state, old, result = self.state, self._message_id, None
        finished_here = state.table.status is Status.FINISHED and not state.table.detached
        if finished_here and self._sender.may_attach:
            try:
                screen = self._draw(await self._formatter(), await draw_chart(state))
                await self._sender.acquire(Priority.POST, to_post=True)
                result = await self._sender.post(screen, "result")
            except BlockedError:
                if state.table.tokens_only:
                    raise
                if not self._sender.may_attach:
                    self.redraw()  # to say why there is no picture
                    return
        await self._app.services.messages.finish(state.id, result)
        self._done, self._message_id = True, result or old
        if result and old:
            await self._delete(old)
