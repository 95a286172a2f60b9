"""Moves by command."""

from itertools import islice
from typing import TYPE_CHECKING

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.context import Context, caller_of
from bot.chat.feature import Feature
from bot.language import N_
from bot.model import Refusal, RefusalError
from bot.screens.suggestions import BEFORE_NOTATION, suggestions
from engine import Move, UnreadableMoveError, parse_move

if TYPE_CHECKING:
    from bot.chat.client import ScoutClient

MOST_SUGGESTIONS = 25  # Discord's limit

feature = Feature()


async def suggest(interaction: "discord.Interaction[ScoutClient]", typed: str) -> list[Choice[str]]:
    app, caller = interaction.client.app, caller_of(interaction)
    observation = await app.services.finder.observation_for(caller)
    if observation is None:
        return []
    found = suggestions(app.formatters.for_locale(interaction.locale.value), observation, typed)
    return [Choice(name=words, value=str(move)) for words, move in islice(found, MOST_SUGGESTIONS)]


@feature.command("play", N_("Make a move by command"))
@app_commands.describe(move=N_("Pick from the list, or type positions in your hand: show 4-6"))
@app_commands.autocomplete(move=suggest)
async def play(ctx: Context, move: str) -> None:
    state = await ctx.services.finder.current(ctx.caller)
    with ctx.answering(state):
        await ctx.services.seats.come_back(ctx.user, state)
        await ctx.show_panel(await ctx.services.play.move(ctx.user, state.id, _read(move), None))


def _read(typed: str) -> Move:
    try:
        # Some Discord clients send a suggestion's whole label instead of its value.
        return parse_move(typed.rpartition(BEFORE_NOTATION)[2])
    except UnreadableMoveError:
        raise RefusalError(Refusal.UNREADABLE_MOVE) from None
