"""A server's leaderboard: reading it, posting it, its champions, and who is on it."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import N_
from bot.screens import actions
from bot.screens.champions import past_events, past_seasons
from bot.screens.leaderboard import Reader, board_editor, leaderboard_screen, posted_leaderboard

feature = Feature()


@feature.command("leaderboard", N_("See this server's ratings"))
async def leaderboard(ctx: Context) -> None:
    await _show(ctx)


@feature.button(actions.Leaderboard)
async def leaderboard_page(ctx: Context, action: actions.Leaderboard) -> None:
    await _show(ctx, page=action.page)


@feature.button(actions.PastBoard)
async def past_board(ctx: Context, action: actions.PastBoard) -> None:
    await _show(ctx, action.season, action.page)


@feature.button(actions.PostBoard, once=True)
async def post(ctx: Context, action: actions.PostBoard) -> None:
    boards, caller = ctx.services.boards, ctx.caller
    season = await boards.season(caller.place.guild_id, action.season)
    fmt = await ctx.app.formatters.for_server(caller.place)
    await ctx.post(posted_leaderboard(fmt, season, await boards.ratings(caller, season)))


@feature.button(actions.Champions)
async def champions(ctx: Context, action: actions.Champions) -> None:
    services, caller, guild = ctx.services, ctx.caller, ctx.interaction.guild
    if action.of_events:
        page = await services.events.past(
            caller,
            action.page,
            is_gone=lambda channel: bool(
                guild and guild.channels and not guild.get_channel(channel)
            ),
        )
        await ctx.reply.show(past_events(ctx.fmt, page))
    else:
        await ctx.reply.show(
            past_seasons(ctx.fmt, await services.boards.past_seasons(caller, action.page))
        )


@feature.button(actions.SetHidden)
async def set_hidden(ctx: Context, action: actions.SetHidden) -> None:
    await ctx.services.preferences.set_hidden(ctx.user, action.on)
    await _show(ctx)


@feature.button(actions.EditBoard)
async def edit(ctx: Context, action: actions.EditBoard) -> None:
    boards, caller = ctx.services.boards, ctx.caller
    unlisted = await boards.unlisted(caller, action.page)
    season = await boards.season(caller.place.guild_id, action.season)
    board = await boards.ratings(caller, season, action.page)
    await ctx.reply.show(board_editor(ctx.fmt, season, board, unlisted))


@feature.button(actions.SetListed)
async def set_listed(ctx: Context, action: actions.SetListed) -> None:
    await ctx.services.boards.set_listed(ctx.caller, action.user, listed=action.listed)
    await edit(ctx, actions.EditBoard(action.season, action.page))


async def _show(ctx: Context, season_number: int = 0, page: int = 0) -> None:
    services, caller = ctx.services, ctx.caller
    season = await services.boards.season(caller.place.guild_id, season_number)
    board = await services.boards.ratings(caller, season, page)
    reader = Reader(
        await services.scores.rating(caller),
        hidden=(await services.preferences.of_person(ctx.user)).hidden,
        unlisted=await services.boards.is_unlisted(caller),
        admin=caller.admin,
        tokens_only=caller.place.tokens_only,
    )
    await ctx.reply.show(leaderboard_screen(ctx.fmt, season, board, reader))
