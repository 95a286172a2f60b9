"""Moves by command."""

from contextlib import suppress
from itertools import islice

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.context import Context, caller_of
from bot.chat.feature import Feature
from bot.chat.features.hand import play_button
from bot.language import N_
from bot.model import Refusal, RefusalError
from bot.screens import actions
from bot.screens.custom_id import Action
from bot.screens.notes import moved_on
from bot.screens.suggestions import BEFORE_NOTATION, is_label_of, suggestions
from engine import Move, UnreadableMoveError, parse_move
lazy from bot.chat.client import ScoutClient

MOST_SUGGESTIONS = 25  # Discord's limit

# discord.py evaluates annotations while the client is still being imported, but not an alias.
type Interaction = discord.Interaction[ScoutClient]

feature = Feature()


async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Each value is a green button's id, and so works only where it was suggested."""
    app, caller = interaction.client.app, caller_of(interaction)
    try:
        state = await app.services.finder.current(caller)
    except RefusalError:
        return []
    observation = state.observation_for(caller.id)
    if observation is None:
        return []
    at = actions.TurnRef.of(state.table, observation)
    found = suggestions(app.formatters.without_markup(interaction.locale.value), observation, typed)
    return [
        Choice(name=words, value=actions.Play(at, move).encode())
        for words, move in islice(found, MOST_SUGGESTIONS)
    ]


@feature.command("play", N_("Make a move by command"))
@app_commands.describe(move=N_("Pick from the list, or type positions in your hand: show 4-6"))
@app_commands.autocomplete(move=suggest)
async def play(ctx: Context, move: str) -> None:
    if suggested := _suggested(move):
        await play_button(ctx, suggested)
        return
    # Some Discord clients send a suggestion's whole label instead of its value.
    words, _, notation = move.rpartition(BEFORE_NOTATION)
    state = await ctx.services.finder.current(ctx.caller)
    fmt = ctx.app.formatters.without_markup(ctx.interaction.locale.value)
    with ctx.holding_panel(state):
        state = await ctx.services.seats.come_back(ctx.user, state)
        typed, observation = _read(notation), state.observation_for(ctx.user)
        if words and observation and not is_label_of(fmt, observation, typed, words):
            await ctx.show_panel(state, remark=moved_on(ctx.fmt))
        else:
            await ctx.show_panel(
                await ctx.services.play.move(
                    ctx.user, state.id, typed, state.position if words else None
                )
            )


def _suggested(value: str) -> actions.Play | None:
    with suppress(ValueError):
        if isinstance(action := Action.decode(value), actions.Play):
            return action
    return None


def _read(notation: str) -> Move:
    try:
        return parse_move(notation)
    except UnreadableMoveError:
        raise RefusalError(Refusal.UNREADABLE_MOVE) from None
