"""A channel table's public message: posting it, editing it, moving it down, and its ending."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.art import results_chart
from bot.chat.app import App
from bot.chat.live import NEVER, BlockedError, LiveMessage
from bot.chat.outlet import LostMessageError, Outlet
from bot.chat.pacer import Urgency
from bot.chat.permissions import NO_FILES
from bot.chat.reply import Handle, Reply
from bot.chat.wire import FAILURES, is_passing
from bot.model import Status, Table
from bot.screens import results
from bot.screens.layout import Screen, notice
from bot.screens.pen import Pen
from bot.screens.table import table_message


class Board(LiveMessage):
    def __init__(self, app: App, table: Table, outlet: Outlet) -> None:
        super().__init__(table, app.chores)
        self.message_id: int | None = None  # 0 before the first post; None until it is looked up
        self.done = False
        self._app = app
        self._outlet = outlet
        self._handle: Handle | None = None
        self._buried = False
        self._lost = False
        self._replaced_at = NEVER  # the table's version when a deletion last brought a new post

    @property
    def behind(self) -> bool:
        return not (self._sending or self.done) and (self.outdated or not self.table.open)

    @contextmanager
    def sending(self) -> Iterator[None]:
        with super().sending():
            yield
        self._app.note_shown(self.table.id, self.shown)

    def move_down(self) -> None:
        if not self._buried:
            self._buried = True
            self.redraw()

    def was_deleted(self) -> None:
        """Only once for each change, or a bot that deletes messages would start a fight."""
        self._lost = True
        if self._replaced_at != self.table.version:
            self._replaced_at = self.table.version
            self.redraw()

    async def was_clicked(self, reply: Reply) -> bool:
        return reply.clicked is not None and reply.clicked.id == await self.look_up()

    async def answer_click(self, reply: Reply) -> None:
        pen = await self._app.server_pen(self.table)
        with self.sending():
            handle = await reply.update(self._draw(pen))
        if handle.message_id == self.message_id:  # unless the table moved down meanwhile
            self._handle = handle

    async def answer_with_post(self, reply: Reply) -> bool:
        """Returns False if the reply could not be public, so that the writer has to post it."""
        try:
            with self.sending():
                await self.look_up()  # so that the old message can be deleted
                handle = await reply.announce(self._draw(await self._app.server_pen(self.table)))
                if handle is None:
                    raise BlockedError
                await self._moved_to(handle.message_id, handle)
        except BlockedError:
            self.move_down()
            return False
        return True

    async def write(self) -> None:
        try:
            await self._write(await self.look_up(), await self._app.server_pen(self.table))
        except BlockedError:
            if not self.table.open:  # or every start would ask Discord again
                await self._app.store.boards.finish(self.table.id)
            raise

    async def _write(self, message_id: int, pen: Pen) -> None:
        table, missing = self.table, self._lost or not message_id
        worth_a_post = not table.aside and table.status not in (Status.ENDED, Status.EXPIRED)
        if not self.behind:
            return
        if not self.outdated:
            await self._finish(pen)
        elif worth_a_post and (missing or (self._buried and not self._outlet.trouble)):
            await self._post(pen)
        elif missing:
            self.shown = table.version
        elif self._handle and self._handle.expires_at > self._app.now():
            async with self._app.pacer.table_edits:
                if self.behind and self._handle:
                    await self._edit_by_token(pen, self._handle)
        else:
            await self._edit(pen, message_id)

    def _draw(self, pen: Pen) -> Screen:
        return table_message(pen, self.table, self.table.observe(None))

    async def look_up(self) -> int:
        if self.message_id is None:
            posted = await self._app.store.boards.posted(self.table.id)
            if self.message_id is None:
                self.message_id, self.done = posted
        return self.message_id

    async def _post(self, pen: Pen) -> None:
        await self._outlet.turn(Urgency.POST, to_post=True)
        if self.behind:
            with self.sending():
                posted = await self._outlet.post(self._draw(pen), f"after {self.message_id}")
                await self._moved_to(posted, None)

    async def _edit_by_token(self, pen: Pen, handle: Handle) -> None:
        try:
            with self.sending():
                await handle.edit(self._draw(pen))
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            if self._handle is handle:
                self._handle = None

    async def _edit(self, pen: Pen, message_id: int) -> None:
        playing = self.table.status is Status.PLAYING
        await self._outlet.turn(Urgency.REFRESH if playing else Urgency.POST, to_post=False)
        if not self.behind or message_id != self.message_id:
            return
        try:
            with self.sending():
                await self._outlet.edit(message_id, self._draw(pen))
        except LostMessageError:
            self._lost |= message_id == self.message_id

    async def _moved_to(self, message_id: int, handle: Handle | None) -> None:
        old, self.message_id, self._handle = self.message_id, message_id, handle
        self._buried = self._lost = False
        self._app.chatter[self.table.channel_id] = 0
        await self._app.store.boards.move(self.table.id, message_id)
        if old and old != message_id:
            self._chores.start(self._delete(old))

    async def _delete(self, message_id: int) -> None:
        with suppress(BlockedError, *FAILURES):  # its buttons still work if it stays
            await self._outlet.delete(message_id)

    async def _finish(self, pen: Pen) -> None:
        table = self.table
        if table.status is Status.FINISHED:
            with suppress(BlockedError):
                chart = await draw_chart(pen, table) if self._outlet.may_attach else None
                await self._outlet.turn(Urgency.POST, to_post=True)
                # A message of its own, because Discord may refuse a picture that is edited in.
                await self._outlet.post(chart or notice(pen.say(NO_FILES)), "chart")
        self.done = True
        await self._app.store.boards.finish(table.id)


async def draw_chart(pen: Pen, table: Table) -> Screen:
    png = await asyncio.to_thread(results_chart, table.game.round_scores)
    return results.chart(pen, table, table.game.observe(None), png)
