"""A turn alert, and the choice of when to get one."""

from __future__ import annotations

from bot.model import Alerts, Table
from bot.screens import actions, game_text
from bot.screens.formatter import Formatter
from bot.screens.labels import ALERT_NAMES
from bot.screens.layout import (
    PublicScreen,
    Screen,
    beside,
    choice,
    heading,
    row,
    screen,
    small,
    text,
)
from bot.screens.table import my_hand_button
from engine import SpectatorView


def turn_alert(fmt: Formatter, table: Table, game: SpectatorView, user: int) -> PublicScreen:
    if game.flipping:
        call = fmt.say("{mention}, new cards: keep or flip?", mention=f"<@{user}>")
    else:
        call = fmt.say("{mention}, it is your turn.", mention=f"<@{user}>")
    words = text(call, game_text.time_left(fmt, table, game))
    return PublicScreen(screen(beside(words, my_hand_button(fmt, table))))


def alert_settings(fmt: Formatter, chosen: Alerts) -> Screen:
    return screen(
        text(
            heading(fmt.say("Turn alerts")),
            fmt.say("An alert mentions you in the game's channel, and goes away when you move."),
            small(
                fmt.say(
                    "When idle: after 15 seconds without a tap, or at once if your hand is not "
                    "open or the clock is daily."
                )
            ),
        ),
        row(
            *(
                choice(fmt.say(name), actions.SetAlerts(when), when is chosen)
                for when, name in ALERT_NAMES.items()
            )
        ),
    )
