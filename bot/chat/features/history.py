"""The list of finished games."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import N_
from bot.screens import actions
from bot.screens.history import past_games, server_games

feature = Feature()


@feature.command("history", N_("Page through past games"))
async def history(ctx: Context) -> None:
    await history_page(ctx, actions.History(in_channel=False))


@feature.button(actions.History)
async def history_page(ctx: Context, action: actions.History) -> None:
    page = await ctx.services.history.page(ctx.caller, action.page, in_channel=action.in_channel)
    moderator = ctx.caller.moderator
    await ctx.reply.show(
        past_games(ctx.fmt, page, in_channel=action.in_channel, moderator=moderator)
    )


@feature.button(actions.ServerGames)
async def server_page(ctx: Context, action: actions.ServerGames) -> None:
    await ctx.reply.show(
        server_games(ctx.fmt, await ctx.services.history.server_page(ctx.caller, action.page))
    )
