"""The daily deal: playing it, its leaderboard, and sharing a result."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import N_
from bot.model import Refusal, RefusalError
from bot.screens import actions
from bot.screens.daily import daily_leaderboard, shared_result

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
    table = state.table
    if table.open:
        await ctx.show_panel(state, new_message=True)
        return
    streak = await service.streak(ctx.user, table.day)
    scores = await service.leaderboard(ctx.caller.place.guild_id, table.day)
    await ctx.reply.send_ephemeral(
        daily_leaderboard(ctx.fmt, table, state.spectate(), streak, scores, ctx.services.now())
    )


@feature.button(actions.ShareDaily, once=True)
async def share(ctx: Context, action: actions.ShareDaily) -> None:
    state = await ctx.services.daily.finished_try(ctx.user, action.table_id)
    streak = await ctx.services.daily.streak(ctx.user, state.table.day)
    fmt = await ctx.app.formatters.for_server(ctx.caller.place)
    result = shared_result(fmt, state.table, state.game.spectate(), streak, ctx.caller.person.name)
    async with ctx.services.daily.sharing(state.id, ctx.caller.place.channel_id):
        if not await ctx.reply.send_public(result):
            raise RefusalError(Refusal.POST_FAILED)
