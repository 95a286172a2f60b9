"""Bringing the public table down to the foot of its channel."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.chat.features.seats import list_tables
from bot.language import N_
from bot.screens import actions
from bot.screens.table import on_its_way

feature = Feature()


@feature.command("table", N_("Bring the table down to the latest message"))
async def table(ctx: Context) -> None:
    state = await ctx.services.finder.in_channel(ctx.caller.place.channel_id)
    if state is None:
        await ctx.show_panel(await ctx.services.finder.current(ctx.caller), new_message=True)
        return
    messages = ctx.messages_of(state)
    if not await messages.table_message.post_as_answer(ctx.reply):
        await ctx.reply.send_ephemeral(on_its_way(ctx.fmt, messages.sender.trouble))


@feature.button(actions.FindTable, once=True)
async def find_table(ctx: Context, _: actions.FindTable) -> None:
    if await ctx.services.finder.in_channel(ctx.caller.place.channel_id):
        await table(ctx)
    else:
        await list_tables(ctx)
