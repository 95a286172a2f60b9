"""Taking a seat, giving it up, and stepping away from it."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.chat.features.event import event_in_channel, own_game_or_event
from bot.chat.request_order import DOUBLE_TAP
from bot.language import N_
from bot.model import Leaving, Refusal, RefusalError
from bot.model.state import TableState
from bot.screens import actions, confirm
from bot.screens.event import event_here
from bot.screens.other_tables import no_room, open_tables

feature = Feature()


@feature.command("join", N_("Take a seat at this channel's table, or find one with room"))
async def join(ctx: Context) -> None:
    if state := await ctx.services.finder.in_channel(ctx.caller.place.channel_id):
        await take_seat(ctx, state)
    else:
        await list_tables(ctx)


@feature.button(actions.Join)
async def join_button(ctx: Context, action: actions.Join) -> None:
    await take_seat(ctx, await ctx.services.finder.visible(ctx.caller, action.table_id))


@feature.command("leave", N_("Give up your seat"))
async def leave(ctx: Context) -> None:
    if (state := await own_game_or_event(ctx)) is None:
        return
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


async def list_tables(ctx: Context) -> None:
    tables = await ctx.services.finder.with_room(ctx.caller)
    if event := await event_in_channel(ctx):
        await ctx.reply.send_ephemeral(event_here(ctx.fmt, event, ctx.user))
    if tables or not event:
        await ctx.reply.send_ephemeral(open_tables(ctx.fmt, tables))


async def join_or_offer_more(ctx: Context, state: TableState) -> TableState | None:
    """None where there is no room, once the caller has been told what else they can do."""
    try:
        return await ctx.services.seats.join(ctx.caller.person, state.table)
    except RefusalError as error:
        if error.code not in (Refusal.TABLE_FULL, Refusal.NO_OPEN_SEAT):
            raise
        await ctx.reply.send_ephemeral(no_room(ctx.fmt, state.table, error.code))
        return None


async def take_seat(ctx: Context, state: TableState) -> None:
    with ctx.holding_tapped(state):
        if not (joined := await join_or_offer_more(ctx, state)):
            return
        state = joined
        # Holding the panel from here makes it live, which is how a second tap knows of the first.
        repeat = ctx.panel_in_view(state, DOUBLE_TAP)
        with ctx.panel(state).held():
            if not (await ctx.update_table(state) and repeat):
                await ctx.show_panel(state)
