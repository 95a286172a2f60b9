"""Reviewing one's own decisions in a finished game, and trying one again."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import N_
from bot.screens import actions
from bot.screens.layout import Screen
from bot.screens.review import reminder, review_page, review_summary
from bot.screens.selection import NOTHING_CHOSEN, selection_for

feature = Feature()


@feature.command("review", N_("Learn from your best move and your mistakes in your last game"))
async def review(ctx: Context) -> None:
    last = await ctx.services.history.last_game(ctx.caller, others_too=False)
    await ctx.reply.send_ephemeral(await _summary(ctx, last))


@feature.button(actions.Review)
async def review_button(ctx: Context, action: actions.Review) -> None:
    await ctx.reply.send_ephemeral(await _summary(ctx, action.table_id))


@feature.button(actions.ReviewSummary)
async def back_to_summary(ctx: Context, action: actions.ReviewSummary) -> None:
    await ctx.reply.show(await _summary(ctx, action.table_id))


@feature.button(actions.ReviewPage)
async def turn_page(ctx: Context, action: actions.ReviewPage) -> None:
    turns, page = action.turns, min(action.page, len(action.turns) - 1)
    table, decision = await ctx.services.reviews.decision(ctx.caller, action.table_id, turns[page])
    await ctx.reply.show(review_page(ctx.fmt, table, decision, turns, page))


@feature.button(actions.TryAgain, once=True)
async def try_again(ctx: Context, action: actions.TryAgain) -> None:
    state, decision = await ctx.services.reviews.try_again(ctx.caller, action.table_id, action.turn)
    flipping = decision.observation.flipping  # where both choices should stay in view
    chosen = NOTHING_CHOSEN if flipping else selection_for(decision.best)
    await ctx.show_panel(state, chosen, reminder(ctx.fmt, decision), new_message=True)


async def _summary(ctx: Context, table_id: int | None) -> Screen:
    return review_summary(ctx.fmt, *await ctx.services.reviews.review(ctx.caller, table_id))
