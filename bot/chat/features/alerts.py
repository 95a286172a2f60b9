"""Choosing when to get turn alerts."""

from discord import app_commands

from bot.chat.context import Context
from bot.chat.feature import Feature, choices
from bot.language import N_
from bot.model import Alerts
from bot.screens import actions
from bot.screens.alerts import alert_settings
from bot.screens.labels import ALERT_NAMES

feature = Feature()


@feature.command("alerts", N_("Choose when to be mentioned on your turn"))
@app_commands.describe(when=N_("When to be mentioned"))
@app_commands.choices(when=choices(ALERT_NAMES))
async def alerts(ctx: Context, when: str | None = None) -> None:
    await set_alerts(ctx, actions.SetAlerts(Alerts(when) if when else None))


@feature.button(actions.SetAlerts)
async def set_alerts(ctx: Context, action: actions.SetAlerts) -> None:
    preferences = ctx.services.preferences
    if action.when:
        await preferences.set_alerts(ctx.user, action.when)
    await ctx.reply.show(alert_settings(ctx.fmt, (await preferences.of_person(ctx.user)).alerts))
