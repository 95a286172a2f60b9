"""Taking a seat, giving it up, and stepping away from it."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.chat.request_order import DOUBLE_TAP
from bot.language import N_
from bot.model import Leaving
from bot.model.state import TableState
from bot.screens import actions, confirm

feature = Feature()


@feature.command("join", N_("Take a seat at this channel's table"))
async def join(ctx: Context) -> None:
    await take_seat(ctx, await ctx.services.finder.here_or_own(ctx.caller))


@feature.button(actions.Join)
async def join_button(ctx: Context, action: actions.Join) -> None:
    await take_seat(ctx, await ctx.services.finder.visible(ctx.caller, action.table_id))


@feature.command("leave", N_("Give up your seat"))
async def leave(ctx: Context) -> None:
    state = await ctx.services.finder.current(ctx.caller)
    if state.table.leaving is not Leaving.FREE:
        await ctx.reply.send_ephemeral(confirm.leaving(ctx.fmt, state.table, ctx.user))
    else:
        await ctx.apply(state, ctx.services.seats.leave(ctx.user, state.id))


@feature.button(actions.Leave)
async def leave_button(ctx: Context, action: actions.Leave) -> None:
    state = await ctx.services.finder.own(ctx.user, action.table_id)
    if state.table.open and action.expected not in (None, state.table.leaving):
        await ctx.reply.send_ephemeral(confirm.leaving(ctx.fmt, state.table, ctx.user))
    else:
        await ctx.apply(state, ctx.services.seats.leave(ctx.user, state.id, action.expected))


@feature.command("away", N_("Let a stand-in play for you until you are back"))
async def away(ctx: Context) -> None:
    state = await ctx.services.finder.current(ctx.caller)
    await ctx.apply(state, ctx.services.seats.step_away(ctx.user, state.id))


@feature.button(actions.StepAway)
async def away_button(ctx: Context, action: actions.StepAway) -> None:
    state = await ctx.services.finder.own(ctx.user, action.table_id)
    await ctx.apply(state, ctx.services.seats.step_away(ctx.user, state.id))


async def take_seat(ctx: Context, state: TableState) -> None:
    with ctx.holding_tapped(state):
        state = await ctx.services.seats.join(ctx.caller.person, state.table)
        # Holding the panel from here makes it live, which is how a second tap knows of the first.
        repeat = ctx.panel_in_view(state, DOUBLE_TAP)
        with ctx.panel(state).held():
            if not (await ctx.update_table(state) and repeat):
                await ctx.show_panel(state)
