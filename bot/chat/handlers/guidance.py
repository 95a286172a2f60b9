"""Help, the rules, and the list of a person's open games."""

from __future__ import annotations

from bot.chat.request import Request
from bot.screens import guide

GAMES_A_PAGE = 8


async def show_help(request: Request) -> None:
    await request.whisper(guide.help_screen(request.pen, request.app.settings.contact))


async def rules(request: Request) -> None:
    await request.whisper(guide.rules(request.pen))


async def games(request: Request, page: int = 0) -> None:
    tables = (await request.app.hall.games_of(request.user))[page * GAMES_A_PAGE :]
    shown = [(table, table.observe(table.seat_of(request.user))) for table in tables[:GAMES_A_PAGE]]
    await request.show(guide.open_games(request.pen, shown, page, len(tables) > GAMES_A_PAGE))
