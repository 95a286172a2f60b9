"""One player's hand panel, kept current through the token of their latest tap."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
import orjson

from bot.chat.app import App
from bot.chat.errors import FAILURES, is_transient
from bot.chat.publish.channel_sender import ChannelSender
from bot.chat.publish.chart import draw_chart
from bot.chat.publish.writer import NEVER, LiveMessage
from bot.chat.responder import MessageHandle
from bot.model import Kind, Status
from bot.model.state import TableState
from bot.screens.formatter import Formatter
from bot.screens.game_over import cut_short, result
from bot.screens.hints import Hints
from bot.screens.layout import Screen
from bot.screens.log import Log
from bot.screens.notes import Notes
from bot.screens.options import AskingToFinish, Options
from bot.screens.panel import HandPanel, Mode, panel_without_cards
from bot.screens.selection import NOTHING_CHOSEN, Selection
from bot.screens.viewpoint import Viewpoint


class Panel(LiveMessage):
    """Follows the message of the player's latest answer, until its token runs out."""

    def __init__(
        self, app: App, state: TableState, user: int, fmt: Formatter, sender: ChannelSender
    ) -> None:
        super().__init__(state, app.services.scheduler, app.services.downtime.table_failed)
        self.channel_id: int | None = None  # an ephemeral message shows only where it was made
        self._fmt = fmt
        self._hand: HandPanel | None = None  # for the present state and language
        self.tapped_at = app.services.now()
        self.newcomer: bool | None = None  # until it is looked up
        self._app = app
        self._user = user
        self._sender = sender
        self._handle: MessageHandle[Screen] | None = None
        self._superseded: dict[int, MessageHandle[Screen]] = {}  # by message, to be deleted
        self._sent: int | None = None  # the digest of what it shows, where that is certain
        self._mode: Mode = NOTHING_CHOSEN
        self._remark = ""
        self._watching_token = False
        self._token_spent = False
        self._owes_chart = False
        self.replaced_by_result = False

    @property
    def live(self) -> bool:
        """Whether it will show the next change by itself."""
        return bool(self._holds or self._handle) and not self._token_spent

    @property
    def behind(self) -> bool:
        to_write = self._handle is not None and (self.outdated or self._ending)
        return not self._holds and (to_write or bool(self._superseded))

    def tapped(self, fmt: Formatter, channel_id: int | None) -> None:
        self.tapped_at, self.channel_id = self._app.services.now(), channel_id
        self.use(fmt)

    def use(self, fmt: Formatter) -> None:
        if fmt is not self._fmt:
            self._fmt, self._hand = fmt, None

    def update(self, state: TableState) -> None:
        table = state.table
        if table.version > self.state.table.version:
            self._hand = None
            if state.position != self.state.position:
                self._remark = ""
                new_round = state.dealt and state.game.flipping
                lapsed = new_round and isinstance(self._mode, AskingToFinish)
                if lapsed or not isinstance(self._mode, Options | Log):
                    self._mode = NOTHING_CHOSEN
            closed = self.state.table.open and not table.open
            self._owes_chart |= closed and (table.detached or not table.has_public_message)
        super().update(state)

    async def answer(
        self,
        send: Callable[[Screen], Awaitable[MessageHandle[Screen]]],
        mode: Mode,
        remark: str | None,
    ) -> None:
        """Send the panel as an answer, and from now on keep that message, and no other, current."""
        self._mode, self._token_spent = mode, False
        self._remark = self._remark if remark is None else remark
        with self.sending():
            screen, self._sent = self._draw(), None
            self._follow(await send(screen))
            # Half-way through a move a digest seldom saves an edit, and would slow every card tap.
            if mode == NOTHING_CHOSEN or not isinstance(mode, Selection):
                self._sent = _digest(screen)
        if not self._watching_token and not self._ending:
            await self._watch_token()

    async def write(self) -> None:
        async with self._app.edits.prompt():
            if self.behind and self._superseded:
                with suppress(*FAILURES):  # its buttons still work if it stays
                    await self._superseded.popitem()[1].delete()
            elif self.behind and self._handle:
                await self._write(self._handle)

    def _follow(self, handle: MessageHandle[Screen]) -> None:
        if self._handle and self._handle.expires_at > self._app.services.now():
            self._superseded[self._handle.message_id] = self._handle
        self._superseded.pop(handle.message_id, None)
        self._handle = handle

    async def _write(self, handle: MessageHandle[Screen]) -> None:
        try:
            if self.outdated:
                with self.sending():
                    screen, sent, self._sent = self._draw(), self._sent, None
                    digest = _digest(screen)
                    # After a redraw or two overlapping sends, `sent` cannot be relied on.
                    if digest != sent or self.shown == NEVER:
                        await handle.edit(screen)
                    self._sent = digest
                return
            # Nothing keeps a follow-up from doubling, so this is tried only once.
            owed, self._owes_chart = self._owes_chart, False
            if owed and self.state.table.status is Status.FINISHED:
                # A new message, because Discord may refuse a picture that is edited in.
                await handle.send_ephemeral(self._result(await draw_chart(self.state)))
                self._superseded[handle.message_id], self.replaced_by_result = handle, True
        except discord.HTTPException as error:
            if is_transient(error):
                raise
        if self._handle is handle:  # finished with, dismissed or expired
            self._handle, self._watching_token = None, False
            self._scheduler.cancel(("token", self))

    @property
    def _ending(self) -> bool:
        table = self.state.table
        return self._token_spent or not table.open or table.seat_of(self._user) is None

    async def _watch_token(self) -> None:
        """Use the token's last minute to say that the panel stops updating."""
        left = self._handle.expires_at - self._app.services.now() if self._handle else 0
        self._watching_token = left > 0
        if left > 0:
            self._scheduler.later(("token", self), left, self._watch_token)
        elif self._handle:
            self._token_spent = True
            if isinstance(self._mode, Hints):
                self._mode = NOTHING_CHOSEN
            self.redraw()

    def _result(self, chart: bytes) -> Screen:
        table, game = self.state.table, self.state.game.spectate()
        return result(Viewpoint(self._fmt, table, game, table.seat_of(self._user)), chart)

    def _draw(self) -> Screen:
        state, table = self.state, self.state.table
        if table.status in (Status.ENDED, Status.EXPIRED):
            return cut_short(self._fmt, table, state.spectate(), table.seat_of(self._user))
        if self._hand is None and (observation := state.observation_for(self._user)):
            self._hand = HandPanel(self._fmt, table, observation)
        if self._hand:
            return self._hand.draw(self._mode, self._notes())
        seated = table.seat_of(self._user) is not None
        return panel_without_cards(self._fmt, table, seated, self._notes())

    def _notes(self) -> Notes:
        state, table, services = self.state, self.state.table, self._app.services
        may_end = isinstance(self._mode, Options) or any(seat.wants_end for seat in table.seats)
        learning = table.kind is Kind.TUTORIAL
        return Notes(
            services.play.lesson(state),
            self._remark,
            self._sender.trouble,
            stopped=self._token_spent,
            over_share=may_end and services.seats.is_over_share(self._user, state),
            newcomer=bool(self.newcomer) and not learning and self._user not in table.movers,
        )


def _digest(screen: Screen) -> int:
    """Keeping thousands of whole screens would lengthen every garbage collection."""
    return hash(orjson.dumps(screen.components))
