"""The picture of a finished game's scores."""

import asyncio

from bot.art import score_chart
from bot.model.state import TableState


async def draw_chart(state: TableState) -> bytes:
    return await asyncio.to_thread(score_chart, state.game.round_scores)
