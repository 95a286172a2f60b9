"""Agreeing to finish a game after the round that is being played."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.screens import actions
from bot.screens.options import AskingToFinish, Options

feature = Feature()


@feature.button(actions.AskToFinish)
async def ask(ctx: Context, action: actions.AskToFinish) -> None:
    await ctx.open_panel(await ctx.services.finder.own(ctx.user, action.table_id), AskingToFinish())


@feature.button(actions.VoteToFinish)
async def vote(ctx: Context, action: actions.VoteToFinish) -> None:
    state = await ctx.services.finder.own(ctx.user, action.table_id)
    change = ctx.services.seats.vote_to_finish(ctx.user, state.id, action.round, action.agrees)
    await ctx.apply(state, change, Options())
