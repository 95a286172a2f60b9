"""Calling people to a lobby, and their answers other than joining."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.model import Refusal, RefusalError
from bot.screens import actions
from bot.screens.calls import declined, role_call, will_call

feature = Feature()


@feature.button(actions.CallRole, once=True)
async def call_role(ctx: Context, action: actions.CallRole) -> None:
    services, caller = ctx.services, ctx.caller
    table = (await services.finder.visible(caller, action.table_id)).table
    table = (await services.lobbies.configure(caller, table)).table
    fmt = await ctx.app.formatters.for_server(table)
    role = await services.calls.call_role(table.guild_id)
    if not await ctx.reply.send_public(role_call(fmt, table, role)):
        raise RefusalError(Refusal.POST_FAILED)


@feature.button(actions.Decline)
async def decline(ctx: Context, action: actions.Decline) -> None:
    state = await ctx.services.finder.visible(ctx.caller, action.table_id)
    if state.table.seat_of(ctx.user) is None:
        await ctx.services.lobbies.decline(ctx.user, state.id)
        await ctx.reply.send_ephemeral(declined(ctx.fmt))
    else:  # they have joined since, and leaving has a button of its own
        await ctx.show_panel(state)


@feature.button(actions.CallMeNext)
async def call_me_next(ctx: Context, _: actions.CallMeNext) -> None:
    await ctx.services.calls.ask_for_next_game(ctx.user, ctx.caller.place.main_channel)
    await ctx.reply.show(will_call(ctx.fmt))
