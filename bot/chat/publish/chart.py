"""The picture of a finished game's scores."""

from __future__ import annotations

import asyncio

from bot.art import score_chart
from bot.model.state import TableState
from bot.screens.formatter import Formatter
from bot.screens.game_over import chart_message
from bot.screens.layout import PublicScreen


async def draw_chart(fmt: Formatter, state: TableState) -> PublicScreen:
    png = await asyncio.to_thread(score_chart, state.game.round_scores)
    return chart_message(fmt, state.table, state.game.spectate(), png)
