"""Reviewing one's own decisions in a finished game, and trying one again."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import N_
from bot.screens import actions
from bot.screens.review import nothing_to_add, review_page

feature = Feature()


@feature.command("review", N_("See your costliest decisions in your last game"))
async def review(ctx: Context) -> None:
    await _review(ctx, await ctx.services.history.last_own(ctx.caller))


@feature.button(actions.Review)
async def review_button(ctx: Context, action: actions.Review) -> None:
    await _review(ctx, action.table_id)


@feature.button(actions.ReviewPage)
async def turn_page(ctx: Context, action: actions.ReviewPage) -> None:
    turns, page = action.turns, min(action.page, len(action.turns) - 1)
    table, decision = await ctx.services.reviews.decision(ctx.caller, action.table_id, turns[page])
    await ctx.reply.show(review_page(ctx.fmt, table, decision, turns, page))


@feature.button(actions.TryAgain, once=True)
async def try_again(ctx: Context, action: actions.TryAgain) -> None:
    state = await ctx.services.reviews.try_again(ctx.caller, action.table_id, action.turn)
    await ctx.show_panel(state, new_message=True)


async def _review(ctx: Context, table_id: int | None) -> None:
    table, decisions = await ctx.services.reviews.costliest(ctx.caller, table_id)
    if decisions:
        turns = tuple(decision.turn for decision in decisions)
        await ctx.reply.send_ephemeral(review_page(ctx.fmt, table, decisions[0], turns, 0))
    else:
        await ctx.reply.send_ephemeral(nothing_to_add(ctx.fmt))
