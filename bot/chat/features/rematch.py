"""Playing again with the same people, in the same place."""

from functools import partial

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.chat.features.opening import announce, new_thread, require_can_post
from bot.chat.features.seats import join_or_offer_more
from bot.model import Table
from bot.screens import actions
from bot.screens.other_tables import rematch_has_no_place
from bot.services.opener import ChannelTakenError
from bot.services.rematches import NewPlace, options_for

feature = Feature()


@feature.button(actions.Rematch, once=True)
async def rematch(ctx: Context, action: actions.Rematch) -> None:
    """Whoever taps first opens the lobby, and the others accept by tapping it too."""
    caller = ctx.caller
    table = (await ctx.services.finder.visible(caller, action.table_id)).table
    if table.private:
        options = options_for(table)
        state = await ctx.services.opener.open_solo(caller, options.levels, options.rounds)
        await ctx.show_panel(state, new_message=True)
        return
    if table.channel_id == caller.place.channel_id:
        require_can_post(ctx)
    try:
        await _open_or_accept(ctx, table)
    except ChannelTakenError:
        threads = caller.place.guild_id == table.guild_id and not caller.place.tokens_only
        await ctx.reply.send_ephemeral(rematch_has_no_place(ctx.fmt, table, offer_thread=threads))


@feature.button(actions.RematchInThread, once=True)
async def rematch_in_thread(ctx: Context, action: actions.RematchInThread) -> None:
    table = (await ctx.services.finder.own(ctx.user, action.table_id)).table
    await _open_or_accept(ctx, table, partial(new_thread, ctx))


async def _open_or_accept(ctx: Context, table: Table, elsewhere: NewPlace | None = None) -> None:
    state, is_new = await ctx.services.rematches.find_or_open(ctx.caller, table, elsewhere)
    if is_new:
        await announce(ctx, state, is_rematch=True)
        return
    with ctx.holding_panel(state):
        if joined := await join_or_offer_more(ctx, state):
            await ctx.show_panel(joined, new_message=True)
