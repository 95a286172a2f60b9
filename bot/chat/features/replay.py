"""Stepping through a finished game, and its record as a file."""

import discord
from discord import app_commands

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import N_
from bot.model import Refusal, RefusalError, round_starts
from bot.model.state import TableState
from bot.screens import actions
from bot.screens.layout import PublicScreen, Screen
from bot.screens.replay import exported, replay_screen, shared_replay

feature = Feature()


@feature.command("replay", N_("Step through the last finished game, or an exported record"))
@app_commands.describe(record=N_("A file from /scout export"))
async def replay(ctx: Context, record: discord.Attachment | None = None) -> None:
    history, caller = ctx.services.history, ctx.caller
    if record:
        state = await history.upload(caller, record.size, record.read)
    else:
        state = await history.revealed(caller, await history.last_game(caller, others_too=True))
    await ctx.reply.send_ephemeral(await _at_turn(ctx, state, 0))


@feature.button(actions.Replay)
async def replay_button(ctx: Context, action: actions.Replay) -> None:
    state = await ctx.services.history.revealed(ctx.caller, action.table_id)
    send = ctx.reply.send_ephemeral if action.turn is None else ctx.reply.show
    await send(await _at_turn(ctx, state, action.turn or 0))


@feature.button(actions.NextMistake)
async def next_mistake(ctx: Context, action: actions.NextMistake) -> None:
    _, review = await ctx.services.reviews.review(ctx.caller, action.table_id)
    turns = sorted(mistake.turn + 1 for mistake in review.mistakes)
    if not turns:
        raise RefusalError(Refusal.NO_MISTAKES)
    following = next((turn for turn in turns if turn > action.turn), turns[0])
    await replay_button(ctx, actions.Replay(action.table_id, following))


@feature.button(actions.PostReplay, once=True)
async def post_replay(ctx: Context, action: actions.PostReplay) -> None:
    await ctx.post(await _for_everybody(ctx, action))


@feature.button(actions.SharedReplay)
async def step_together(ctx: Context, action: actions.SharedReplay) -> None:
    shown = await _for_everybody(ctx, action)
    await (ctx.reply.update_public if ctx.reply.public_message_id else ctx.reply.show)(shown)


@feature.command("export", N_("Download the record of the last finished game here"))
async def export(ctx: Context) -> None:
    await _export(ctx, await ctx.services.history.last_game(ctx.caller, others_too=True))


@feature.button(actions.Export)
async def export_button(ctx: Context, action: actions.Export) -> None:
    await _export(ctx, action.table_id)


async def _at_turn(ctx: Context, state: TableState, turn: int) -> Screen:
    before, game = await ctx.services.replays.step_to(ctx.user, state, turn)
    mistake = await ctx.services.reviews.mistake(ctx.user, state, before) if before else None
    return replay_screen(ctx.fmt, state.table, game, round_starts(state.game), ctx.user, mistake)


async def _for_everybody(ctx: Context, action: actions.MoveAction) -> PublicScreen:
    state = await ctx.services.history.to_share(ctx.caller, action.table_id)
    _, game = await ctx.services.replays.step_to(ctx.user, state, action.turn)
    fmt = await ctx.app.formatters.for_server(ctx.caller.place)
    return shared_replay(fmt, state.table, game, round_starts(state.game))


async def _export(ctx: Context, table_id: int | None) -> None:
    table, record = await ctx.services.history.export(ctx.caller, table_id)
    await ctx.reply.send_ephemeral(exported(ctx.fmt, table, record))
