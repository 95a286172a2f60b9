"""Help and the rules."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import N_
from bot.screens import actions
from bot.screens.help import help_screen
from bot.screens.rules import rules_screen

feature = Feature()


@feature.command("help", N_("See everything that this bot does"))
async def show_help(ctx: Context) -> None:
    await ctx.reply.send_ephemeral(help_screen(ctx.fmt, ctx.app.settings.contact))


@feature.command("rules", N_("Read the rules"))
async def rules(ctx: Context) -> None:
    await ctx.reply.send_ephemeral(rules_screen(ctx.fmt))


@feature.button(actions.Rules)
async def rules_button(ctx: Context, _: actions.Rules) -> None:
    await rules(ctx)
