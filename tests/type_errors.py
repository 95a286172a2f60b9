"""Mistakes that mypy has to catch. It reports an `ignore` here that is no longer needed."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.chat.publish.channel_sender import ChannelSender
from bot.model.state import TableState
from bot.screens import actions
from bot.screens.alerts import turn_alert
from bot.screens.daily import shared_result
from bot.screens.formatter import Formatter
from bot.screens.layout import button
from bot.screens.panel import HandPanel
from bot.screens.selection import NOTHING_CHOSEN
from bot.screens.table import table_message


def a_wrong_field_in_a_button() -> None:
    actions.Vote("x", for_ending=True)  # type: ignore[arg-type]
    actions.Vote(1, "x")  # type: ignore[arg-type]
    actions.Vote(1)  # type: ignore[call-arg]
    actions.Join(1, 2)  # type: ignore[call-arg]
    button("Join", "join:1")  # type: ignore[arg-type]


def a_handler_for_another_action(feature: Feature) -> None:
    @feature.button(actions.Join)  # type: ignore[arg-type]
    async def vote(ctx: Context, action: actions.Vote) -> None: ...


def a_hand_on_a_public_screen(fmt: Formatter, state: TableState) -> None:
    table_message(fmt, state.table, state.game.observe(0))  # type: ignore[arg-type]
    table_message(fmt, state.table, state.game)  # type: ignore[arg-type]
    table_message(fmt, state, state.spectate())  # type: ignore[arg-type]
    turn_alert(fmt, state.table, state.game.observe(0), 1)  # type: ignore[arg-type]
    shared_result(fmt, state.table, state.game.observe(0), 1, "")  # type: ignore[arg-type]


async def a_panel_sent_to_everybody(ctx: Context, sender: ChannelSender, state: TableState) -> None:
    panel = HandPanel(ctx.fmt, state.table, state.game.observe(0)).draw(NOTHING_CHOSEN)
    await ctx.reply.send_public(panel)  # type: ignore[arg-type]
    await ctx.reply.update_public(panel)  # type: ignore[arg-type]
    await sender.post(panel, "table")  # type: ignore[arg-type]
    await sender.edit(1, panel)  # type: ignore[arg-type]
