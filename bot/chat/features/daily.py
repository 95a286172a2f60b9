"""The daily deal: playing it, its leaderboard, and sharing a result."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import N_
from bot.model.state import TableState
from bot.screens import actions
from bot.screens.daily import daily_leaderboard, shared_result
from bot.screens.layout import Screen

feature = Feature()


@feature.command("daily", N_("Play today's deal, the same for everybody"))
async def daily(ctx: Context) -> None:
    await open_daily(ctx, actions.OpenDaily())


@feature.button(actions.OpenDaily)
async def open_daily(ctx: Context, action: actions.OpenDaily) -> None:
    service = ctx.services.daily
    if action.table_id:
        state = await service.finished_try(ctx.user, action.table_id)
    else:
        state = await service.todays_try(ctx.caller)
    if state.table.open:
        await ctx.show_panel(state, new_message=True)
    else:
        await ctx.reply.send_ephemeral(await _leaderboard(ctx, state, 0))


@feature.button(actions.DailyBoard)
async def turn_page(ctx: Context, action: actions.DailyBoard) -> None:
    state = await ctx.services.finder.own(ctx.user, action.table_id)
    await ctx.reply.show(await _leaderboard(ctx, state, action.page))


@feature.button(actions.ShareDaily, once=True)
async def share(ctx: Context, action: actions.ShareDaily) -> None:
    state = await ctx.services.daily.finished_try(ctx.user, action.table_id)
    streak = await ctx.services.daily.streak(ctx.user, state.table.day)
    fmt = await ctx.app.formatters.for_server(ctx.caller.place)
    result = shared_result(fmt, state.table, state.game.spectate(), streak, ctx.caller.person.name)
    async with ctx.services.daily.sharing(state.id, ctx.caller.place.channel_id):
        await ctx.post(result)


async def _leaderboard(ctx: Context, state: TableState, page: int) -> Screen:
    services, table = ctx.services, state.table
    streak = await services.daily.streak(ctx.user, table.day)
    board = await services.boards.daily(ctx.caller, table.day, page)
    return daily_leaderboard(ctx.fmt, table, state.spectate(), streak, board, services.now())
