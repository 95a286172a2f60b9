"""One player's hand panel, kept current through the token of their latest tap."""

from __future__ import annotations

from collections.abc import Callable

import discord

from bot.chat.app import App
from bot.chat.board import draw_chart
from bot.chat.live import LiveMessage
from bot.chat.reply import Handle, Reply
from bot.chat.wire import is_passing
from bot.model import Status, Table, position
from bot.screens.layout import Screen
from bot.screens.panel import Options, View, panel, without_cards
from bot.screens.pen import Pen
from bot.screens.selection import Selection
from bot.tables import tutorial


class Panel(LiveMessage):
    def __init__(
        self, app: App, table: Table, user: int, pen: Pen, trouble: Callable[[], str | None]
    ) -> None:
        super().__init__(table, app.chores)
        self.pen = pen  # in the language of the latest tap
        self.tapped_at = app.now()
        self.newcomer = False
        self._app = app
        self._user = user
        self._trouble = trouble
        self._handle: Handle | None = None
        self._view: View = Selection()
        self._note = ""
        self._last_write = False
        self._owes_chart = False

    @property
    def live(self) -> bool:
        """Whether it will show the next change by itself."""
        return bool(self._sending or self._handle) and not self._last_write

    @property
    def behind(self) -> bool:
        return self._handle is not None and not self._sending and (self.outdated or self._ending)

    def update(self, table: Table) -> None:
        if table.version > self.table.version:
            if _decision(table) != _decision(self.table):
                self._note = ""
                if not isinstance(self._view, Options):
                    self._view = Selection()
            self._owes_chart |= table.private and self.table.open and not table.open
        super().update(table)

    async def answer(self, reply: Reply, view: View, note: str, *, anew: bool) -> None:
        """Show `view`, and from now on keep the message of this answer current."""
        self._view, self._note, self._last_write = view, note, False
        self.tapped_at = self._app.now()
        with self.sending():
            self._handle = await (reply.whisper if anew else reply.show)(self._draw())
        if not self._chores.planned(("token", self)) and not self._ending:
            await self._mind_token()

    async def write(self) -> None:
        async with self._app.pacer.panel_edits:
            if self.behind and self._handle:
                await self._write(self._handle)

    async def _write(self, handle: Handle) -> None:
        try:
            if self.outdated:
                with self.sending():
                    await handle.edit(self._draw())
                return
            # Nothing keeps a follow-up from doubling, so this is tried only once.
            owed, self._owes_chart = self._owes_chart, False
            if owed and self.table.status is Status.FINISHED:
                await handle.follow_up(await draw_chart(self.pen, self.table))
        except discord.HTTPException as error:
            if is_passing(error):
                raise
        if self._handle is handle:  # finished with, dismissed or expired
            self._handle = None
            self._chores.cancel(("token", self))

    @property
    def _ending(self) -> bool:
        table = self.table
        return self._last_write or not table.open or table.seat_of(self._user) is None

    async def _mind_token(self) -> None:
        """Use the token's last minute to say that the panel stops updating."""
        if self._handle is None:
            return
        left = self._handle.expires_at - self._app.now()
        if left > 0:
            self._chores.later(("token", self), left, self._mind_token)
        else:
            self._last_write = True
            self.redraw()

    def _draw(self) -> Screen:
        pen, table = self.pen, self.table
        seat = table.seat_of(self._user)
        lesson, trouble = tutorial.lesson(table), self._trouble()
        notes = (
            lesson and f"🎓 {pen.say(lesson.text)}",
            self._note,
            trouble and f"⚠️ {pen.say(trouble)}",
            self._last_write and pen.say("This panel has stopped updating. Any button wakes it."),
        )
        said = [note for note in notes if note]
        if seat is None or table.status not in (Status.PLAYING, Status.FINISHED):
            return without_cards(pen, table, seat is not None, self.newcomer, said)
        return panel(pen, table, table.game.observe(seat), self._view, said)


def _decision(table: Table) -> int | None:
    return position(table.dealt) if table.dealt else None
