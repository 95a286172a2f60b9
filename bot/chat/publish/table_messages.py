"""Everything in Discord that follows one table."""

from collections.abc import Callable

import discord

from bot.chat.app import App
from bot.chat.publish.alerts import TurnAlerts
from bot.chat.publish.calls import LobbyCalls
from bot.chat.publish.channel_sender import ChannelSender
from bot.chat.publish.event_call import EventCall
from bot.chat.publish.panel import Panel
from bot.chat.publish.shown_versions import ShownVersions
from bot.chat.publish.table_message import TableMessage
from bot.chat.publish.token_sender import TokenSender
from bot.model.state import TableState
from bot.screens.formatter import Formatter


class TableMessages:
    """Passes each new state to a table's public message, its hand panels and its mentions."""

    def __init__(
        self,
        app: App,
        state: TableState,
        versions: ShownVersions,
        messages_below: dict[int, int],
        on_trouble: Callable[[], None],
    ) -> None:
        self.state = state
        self.used_at = app.services.now()
        self.panels: dict[int, Panel] = {}  # by user
        sender = TokenSender if state.table.tokens_only else ChannelSender
        self.sender = sender(app, state.table, on_trouble)
        self.calls = LobbyCalls(app, state, self.sender, self.panels)
        self.table_message = TableMessage(app, state, self.sender, versions, messages_below)
        self._app = app
        self._event_call = EventCall(app, state, self.sender)
        self._alerts = TurnAlerts(app, state, self.sender, self.panels)

    def update(self, state: TableState) -> None:
        if state.table.version < self.state.table.version:
            return
        self.state = state
        if state.table.event_id:
            self.sender.follow(state.table)
            self._event_call.update(state)
        for panel in self.panels.values():
            panel.update(state)
        if state.table.has_public_message:
            self.table_message.update(state)
            self._alerts.update(state)
            self.calls.update(state)

    def answered(self, interaction: discord.Interaction) -> None:
        """Whatever was waiting for a token can be written now."""
        if self.sender.answered(interaction):
            self.update(self.state)

    def panel(self, user: int, fmt: Formatter) -> Panel:
        if user not in self.panels:
            self.panels[user] = Panel(self._app, self.state, user, fmt, self.sender)
        return self.panels[user]
