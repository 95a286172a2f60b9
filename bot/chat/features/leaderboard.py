"""A server's ratings, and keeping off them."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import N_
from bot.screens import actions
from bot.screens.leaderboard import leaderboard_screen

feature = Feature()


@feature.command("leaderboard", N_("See this server's ratings"))
async def leaderboard(ctx: Context) -> None:
    await leaderboard_page(ctx, actions.Leaderboard())


@feature.button(actions.Leaderboard)
async def leaderboard_page(ctx: Context, action: actions.Leaderboard) -> None:
    services, caller = ctx.services, ctx.caller
    page = await services.scores.leaderboard(caller.place.guild_id, action.page)
    own = await services.scores.rating(caller)
    hidden = (await services.preferences.of_person(ctx.user)).hidden
    await ctx.reply.show(
        leaderboard_screen(ctx.fmt, page, own, hidden=hidden, tokens_only=caller.place.tokens_only)
    )


@feature.button(actions.SetHidden)
async def set_hidden(ctx: Context, action: actions.SetHidden) -> None:
    await ctx.services.preferences.set_hidden(ctx.user, action.on)
    await leaderboard(ctx)
