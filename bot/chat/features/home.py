"""The home screen and the rules."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.chat.permissions import posting_obstacle
from bot.language import N_
from bot.model import Refusal, RefusalError
from bot.screens import actions
from bot.screens.home import home_posted, home_screen, home_to_pin
from bot.screens.layout import Screen
from bot.screens.rules import rules_screen

feature = Feature()


@feature.command("help", N_("Open the home screen, with a button for everything"))
async def show_help(ctx: Context) -> None:
    await ctx.reply.send_ephemeral(_home(ctx))


@feature.button(actions.OpenHome, once=True)
async def open_home(ctx: Context, _: actions.OpenHome) -> None:
    await show_help(ctx)


@feature.button(actions.Home)
async def back_home(ctx: Context, _: actions.Home) -> None:
    await ctx.reply.show(_home(ctx))


@feature.button(actions.PostHome, once=True)
async def post_home(ctx: Context, _: actions.PostHome) -> None:
    ctx.caller.require_admin()
    fmt = await ctx.app.formatters.for_server(ctx.caller.place)
    if not await ctx.reply.send_public(home_to_pin(fmt, ctx.app.settings.contact)):
        raise RefusalError(posting_obstacle(ctx.interaction) or Refusal.POST_FAILED)
    await ctx.reply.send_ephemeral(home_posted(ctx.fmt))


@feature.command("rules", N_("Read the rules"))
async def rules(ctx: Context) -> None:
    await ctx.reply.send_ephemeral(rules_screen(ctx.fmt))


@feature.button(actions.Rules)
async def rules_button(ctx: Context, _: actions.Rules) -> None:
    await rules(ctx)


def _home(ctx: Context) -> Screen:
    return home_screen(ctx.fmt, ctx.app.settings.contact, admin=ctx.caller.admin)
