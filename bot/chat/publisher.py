"""Passes each committed change to the messages that follow that table."""

from __future__ import annotations

import asyncio
from contextlib import suppress

import discord

from bot.chat.alerts import Alerter
from bot.chat.app import App
from bot.chat.board import Board
from bot.chat.outlet import GONE, Outlet
from bot.chat.panel import Panel
from bot.model import MINUTE, Table
from bot.screens.pen import Pen
from bot.tables.refusal import RefusalError
from bot.tables.seating import set_aside

BURIED = 8  # messages under a table, after which it moves down between rounds
CATCH_UP_RATE = 10  # tables a second
# How long a table's messages are remembered after its last change or tap. Their writers hold on to
# what they still need; this only has to outlast the tokens.
KEEP_OPEN = 20 * MINUTE
KEEP_CLOSED = MINUTE


class Audience:
    """Everything in Discord that follows one table."""

    def __init__(self, app: App, client: discord.Client, table: Table) -> None:
        self.table = table
        self.active_at = app.now()
        self.panels: dict[int, Panel] = {}  # by user
        self._app = app
        self.outlet = Outlet(client, table, app.pacer, app.now, self._trouble_changed)
        self.board = Board(app, table, self.outlet)
        self._alerter = Alerter(app, table, self.outlet, self.panels)

    def update(self, table: Table) -> None:
        if table.version < self.table.version:
            return
        self.table = table
        for panel in self.panels.values():
            panel.update(table)
        if not table.private:
            self.board.update(table)
            self._alerter.update(table)
            between_rounds = table.dealt and (table.game.flipping or table.game.over)
            if between_rounds and self._app.chatter.get(table.channel_id, 0) >= BURIED:
                self.board.move_down()

    def panel(self, user: int, pen: Pen) -> Panel:
        if user not in self.panels:
            self.panels[user] = Panel(self._app, self.table, user, pen, lambda: self.outlet.trouble)
        self.panels[user].pen = pen
        return self.panels[user]

    def disband(self) -> None:
        """Drop the references back to this, or the game would wait for a full collection."""
        self.panels.clear()
        self.outlet.on_trouble = lambda: None

    def _trouble_changed(self) -> None:
        for panel in self.panels.values():
            panel.redraw()
        self.update(self.table)
        if self.outlet.trouble == GONE:
            self._app.chores.start(self._app.door.change(self.table.id, set_aside, by_person=False))


class Publisher:
    def __init__(self, app: App, client: discord.Client) -> None:
        self._app = app
        self._client = client
        self._audiences: dict[int, Audience] = {}
        self._catch_ups = 0
        app.door.listeners.append(self._changed)

    def audience(self, table: Table) -> Audience:
        audience = self._audiences.get(table.id)
        if audience is None:
            audience = self._audiences[table.id] = Audience(self._app, self._client, table)
            if table.open and not table.private:
                self._app.chatter.setdefault(table.channel_id, 0)
            self._app.chores.later(("audience", table.id), KEEP_OPEN, self._let_go, table.id)
        audience.active_at = self._app.now()
        return audience

    async def catch_up(self) -> None:
        """Gently bring up to date the messages that a restart or an outage left behind."""
        self._catch_ups += 1
        this_one = self._catch_ups
        for table_id in await self._app.store.boards.outdated():
            if self._app.chores.closing or this_one != self._catch_ups:  # a later one took over
                return
            with suppress(RefusalError):
                self._changed(await self._app.door.get(table_id))
            await asyncio.sleep(1 / CATCH_UP_RATE)

    async def message_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        if channel_id not in self._app.chatter:
            return
        if table := await self._app.hall.in_channel(channel_id):
            board = self.audience(table).board
            if await board.look_up() in message_ids:
                board.was_deleted()

    async def channel_deleted(self, channel_id: int) -> None:
        self._app.chatter.pop(channel_id, None)
        if table := await self._app.hall.in_channel(channel_id):
            self.audience(table).outlet.report(GONE)

    def redraw_server(self, guild_id: int) -> None:
        for audience in self._audiences.values():
            if audience.table.guild_id == guild_id and not audience.table.private:
                audience.board.redraw()

    def _changed(self, table: Table) -> None:
        if not table.private or table.id in self._audiences:
            self.audience(table).update(table)
            if not table.open:
                self._app.chores.later(("audience", table.id), KEEP_CLOSED, self._let_go, table.id)

    async def _let_go(self, table_id: int) -> None:
        audience = self._audiences[table_id]
        left = audience.active_at + KEEP_OPEN - self._app.now()
        if audience.table.open and left > 0:
            self._app.chores.later(("audience", table_id), left, self._let_go, table_id)
            return
        self._audiences.pop(table_id).disband()
        channel_id = audience.table.channel_id
        if not await self._app.store.games.in_channel(channel_id):
            self._app.chatter.pop(channel_id, None)
