"""A person's statistics."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import N_
from bot.screens import actions
from bot.screens.stats import statistics

feature = Feature()


@feature.command("stats", N_("See your statistics"))
async def stats(ctx: Context) -> None:
    scores, caller = ctx.services.scores, ctx.caller
    figures, rating = await scores.stats(caller), await scores.rating(caller)
    boards, streak = ctx.services.boards, await scores.daily_streak(ctx.user)
    board = await boards.ratings(caller, await boards.season(caller.place.guild_id))
    records, trend = await scores.level_records(caller), await ctx.services.reviews.trend(caller)
    await ctx.reply.show(statistics(ctx.fmt, figures, rating, board, streak, records, trend))


@feature.button(actions.Stats)
async def stats_button(ctx: Context, _: actions.Stats) -> None:
    await stats(ctx)
