"""The list of a person's open games."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import N_
from bot.screens import actions
from bot.screens.games import open_games

feature = Feature()


@feature.command("games", N_("List your open games"))
async def games(ctx: Context) -> None:
    await games_page(ctx, actions.MyGames())


@feature.button(actions.MyGames)
async def games_page(ctx: Context, action: actions.MyGames) -> None:
    page = await ctx.services.finder.page_of_games(ctx.user, action.page)
    await ctx.reply.show(open_games(ctx.fmt, ctx.user, page))
