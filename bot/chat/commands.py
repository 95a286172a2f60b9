"""The `/scout` command: its subcommands, their options, and their handlers."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.handlers import choices, guidance, looking_back, opening, play, seats
from bot.chat.request import Request
from bot.language import mark
from bot.model import Alerts, Clock
from bot.screens.pen import CLOCK_NAMES, LEVEL_NAMES
from bot.screens.preferences import ALERT_NAMES
from bot.tables.refusal import RefusalError

if TYPE_CHECKING:
    from bot.chat.client import ScoutClient

    Asked = discord.Interaction[ScoutClient]
else:
    Asked = discord.Interaction

scout = app_commands.Group(
    name="scout",
    description=mark("Play the card game SCOUT"),
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
    allowed_installs=app_commands.AppInstallationType(guild=True),
)


def _choices(names: dict[Any, str]) -> list[Choice[str]]:
    return [Choice(name=name, value=str(value)) for value, name in names.items()]


_LEVEL = mark("How well the computer players play (Normal if you leave it out)")


@scout.command(description=mark("Open a table in this channel"))
@app_commands.describe(
    computers=mark("How many computer players to seat"),
    level=_LEVEL,
    clock=mark("How long a turn may take"),
    rated=mark("Whether the game counts on the leaderboard. Unrated games have hints"),
)
@app_commands.choices(level=_choices(LEVEL_NAMES), clock=_choices(CLOCK_NAMES))
async def new(
    asked: Asked,
    computers: Range[int, 0, 4] = 0,
    level: str = "normal",
    clock: str | None = None,
    rated: bool | None = None,
) -> None:
    pace = Clock(clock) if clock else None
    await asked.client.desk.serve(asked, opening.new, computers, level, pace, rated)


@scout.command(description=mark("Start a private game against computer players"))
@app_commands.describe(computers=mark("How many opponents (3 if you leave it out)"), level=_LEVEL)
@app_commands.choices(level=_choices(LEVEL_NAMES))
async def solo(
    asked: Asked, computers: Range[int, 1, 4] = opening.SOLO_OPPONENTS, level: str = "normal"
) -> None:
    await asked.client.desk.serve(asked, opening.solo, computers, level)


@scout.command(name="play", description=mark("Make a move by command"))
@app_commands.describe(move=mark("Pick from the list, or type positions in your hand: show 4-6"))
async def play_move(asked: Asked, move: str) -> None:
    await asked.client.desk.serve(asked, play.by_command, move)


@play_move.autocomplete("move")
async def _suggest(asked: Asked, typed: str) -> list[Choice[str]]:
    app, found = asked.client.app, []
    with suppress(RefusalError):
        pen = app.pen(asked.locale.value)
        found = await play.suggest(app.hall, pen, asked.user.id, asked.channel_id or 0, typed)
    return [Choice(name=words, value=str(move)) for words, move in found]


@scout.command(description=mark("Step through the last finished game, or an exported record"))
@app_commands.describe(record=mark("A file from /scout export"))
async def replay(asked: Asked, record: discord.Attachment | None = None) -> None:
    if record:
        await asked.client.desk.serve(asked, looking_back.replay_attached, record)
    else:
        await asked.client.desk.serve(asked, looking_back.replay)


@scout.command(description=mark("Choose when to be mentioned on your turn"))
@app_commands.describe(when=mark("When to be mentioned"))
@app_commands.choices(when=_choices(ALERT_NAMES))
async def alerts(asked: Asked, when: str | None = None) -> None:
    await asked.client.desk.serve(asked, choices.alerts, Alerts(when) if when else None)


def _plain(name: str, description: str, handler: Callable[[Request], Awaitable[None]]) -> None:
    @scout.command(name=name, description=description)
    async def command(asked: Asked) -> None:
        await asked.client.desk.serve(asked, handler)


_plain("join", mark("Take a seat at this channel's table"), seats.join)
_plain("leave", mark("Give up your seat"), seats.leave)
_plain("start", mark("Start the game (host or moderator)"), seats.start)
_plain("hand", mark("Open your hand"), play.hand)
_plain("table", mark("Bring the table down to the latest message"), seats.show_table)
_plain("away", mark("Let a stand-in play for you until you are back"), seats.away)
_plain("end", mark("Vote to end the game, or end it as a moderator"), seats.end)
_plain("games", mark("List your open games"), guidance.games)
_plain("tutorial", mark("Learn SCOUT in a three-minute game"), opening.learn)
_plain("daily", mark("Play today's deal, the same for everybody"), opening.daily)
_plain("history", mark("Page through past games"), looking_back.history)
_plain("review", mark("See your costliest decisions in your last game"), looking_back.review)
_plain("export", mark("Download the record of the last finished game here"), looking_back.export)
_plain("stats", mark("See your statistics"), looking_back.statistics)
_plain("leaderboard", mark("See this server's ratings"), looking_back.leaderboard)
_plain("rules", mark("Read the rules"), guidance.rules)
_plain("help", mark("See everything that this bot does"), guidance.show_help)
_plain("settings", mark("Set this server's defaults (needs Manage Server)"), choices.settings)
_plain("privacy", mark("See, download or erase what is stored about you"), choices.privacy)
