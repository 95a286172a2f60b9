"""Ending a game early, by vote or as a moderator."""

from contextlib import suppress

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import N_
from bot.model import EndEffect, Refusal, RefusalError
from bot.model.state import TableState
from bot.screens import actions, confirm
from bot.screens.layout import Screen
from bot.screens.options import Options

feature = Feature()


@feature.command("end", N_("Vote to end the game, or end it as a moderator"))
async def end(ctx: Context) -> None:
    services, caller = ctx.services, ctx.caller
    here = await services.finder.in_channel(caller.place.channel_id)
    meant = await services.finder.meant_by(caller) or here
    if meant is None:
        raise RefusalError(Refusal.NO_GAME)
    effect = services.seats.effect_of_ending(caller, meant.table)
    if here and here.id != meant.id:
        other = None
        with suppress(RefusalError):
            other = services.seats.effect_of_ending(caller, here.table)
        await ctx.reply.send_ephemeral(
            confirm.which_to_end(ctx.fmt, ctx.user, meant.table, effect, here.table, other)
        )
    elif here and effect.is_harmless:
        await end_button(ctx, actions.EndGame(meant.id, effect))
    else:
        await ctx.reply.send_ephemeral(_question(ctx, meant, effect))


@feature.button(actions.EndGame)
async def end_button(ctx: Context, action: actions.EndGame) -> None:
    seats, caller = ctx.services.seats, ctx.caller
    state = await ctx.services.finder.visible(caller, action.table_id)
    effect = seats.effect_of_ending(caller, state.table)
    if action.expected in (None, effect):
        await ctx.apply(state, seats.end(caller, state.id, effect))
    else:  # it would now do something other than what was asked about
        await ctx.reply.show(_question(ctx, state, effect))


@feature.button(actions.Vote)
async def vote(ctx: Context, action: actions.Vote) -> None:
    seats, state = ctx.services.seats, await ctx.services.finder.own(ctx.user, action.table_id)
    if action.for_ending and seats.is_last_vote(ctx.user, state.table):
        await ctx.reply.send_ephemeral(_question(ctx, state, EndEffect.ENDS))
    else:
        await ctx.apply(state, seats.vote(ctx.user, state.id, action.for_ending), Options())


@feature.button(actions.Cancel)
async def cancel(ctx: Context, _: actions.Cancel) -> None:
    await ctx.reply.show(confirm.cancelled(ctx.fmt))


def _question(ctx: Context, state: TableState, effect: EndEffect) -> Screen:
    over_share = ctx.services.seats.is_over_share(ctx.user, state)
    return confirm.ending(ctx.fmt, ctx.user, state.table, effect, over_share)
