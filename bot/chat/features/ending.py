"""Ending a game early, by vote or as a moderator."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import N_
from bot.model import Kind, Leaving, Refusal, RefusalError, Table
from bot.model.state import TableState
from bot.screens import actions, confirm
from bot.screens.layout import Screen
from bot.screens.panel import vote_counted

feature = Feature()


@feature.command("end", N_("Vote to end the game, or end it as a moderator"))
async def end(ctx: Context) -> None:
    finder, caller = ctx.services.finder, ctx.caller
    here = await finder.in_channel(caller.place.channel_id)
    meant = await finder.meant_by(caller) or here
    if meant is None:
        raise RefusalError(Refusal.NO_GAME)
    if question := _question(ctx, meant.table, here.table if here else None):
        await ctx.reply.send_ephemeral(question)
    else:
        await _end(ctx, meant)


@feature.button(actions.EndGame)
async def end_button(ctx: Context, action: actions.EndGame) -> None:
    await _end(ctx, await ctx.services.finder.visible(ctx.caller, action.table_id))


@feature.button(actions.Vote)
async def vote(ctx: Context, action: actions.Vote) -> None:
    state = await ctx.services.finder.own(ctx.user, action.table_id)
    await ctx.apply(state, ctx.services.seats.vote(ctx.user, state.id, action.for_ending))


async def _end(ctx: Context, state: TableState) -> None:
    await ctx.apply(state, ctx.services.seats.end(ctx.caller, state.id), vote_counted(ctx.fmt))


def _question(ctx: Context, meant: Table, here: Table | None) -> Screen | None:
    """Ending cannot be undone, so ask first where the command could cost more than was meant."""
    fmt, caller = ctx.fmt, ctx.caller
    if here and here.id != meant.id:
        if caller.moderates(here):
            return confirm.which_to_end(fmt, meant, here)
        return confirm.own_instead(fmt, meant)
    if meant.kind is Kind.DAILY or meant.channel_id != caller.place.channel_id:
        return confirm.ending(fmt, meant)
    playing = meant.seat_of(caller.id) is not None and meant.leaving is Leaving.FORFEITS
    if playing and meant.rated and caller.moderates(meant):
        return confirm.vote_or_end(fmt, meant)
    return None
