"""Turning plain words, for screen readers, on and off."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.screens import actions
from bot.screens.formatter import Look
from bot.screens.options import Options
from bot.screens.plain_words import plain_words_setting

feature = Feature()


@feature.button(actions.SetPlainWords)
async def set_plain_words(ctx: Context, action: actions.SetPlainWords) -> None:
    if action.on is not None:
        await _save(ctx, on=action.on)
    await ctx.reply.show(plain_words_setting(ctx.fmt, ctx.fmt.look is Look.WORDS))


@feature.button(actions.SetPanelWords)
async def set_from_panel(ctx: Context, action: actions.SetPanelWords) -> None:
    state = await ctx.services.finder.own(ctx.user, action.table_id)
    with ctx.holding_panel(state):
        await _save(ctx, on=action.on)
        await ctx.open_panel(state, Options())


async def _save(ctx: Context, *, on: bool) -> None:
    await ctx.services.preferences.set_plain_words(ctx.user, on)
    await ctx.load_preferences()
    ctx.publisher.redraw_panels(ctx.user, ctx.fmt)
