"""A turn alert, and the choice of when to get one."""

from bot.model import Alerts, Table
from bot.screens import actions, game_text
from bot.screens.figures import numbers
from bot.screens.formatter import Formatter
from bot.screens.home import home_button
from bot.screens.labels import ALERT_NAMES
from bot.screens.layout import (
    PublicScreen,
    Screen,
    choice,
    heading,
    plain_message,
    row,
    rule,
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
    if game.owner is not None and not game.flipping:
        # In numbers, because a notification spells out an emoji's name.
        call += " " + fmt.say("To beat: {cards}", cards=numbers(game.table))
    seat = table.seat_of(user)
    lines = [
        call,
        small(game_text.table_name(fmt, table)),
        small(game_text.time_left(fmt, table, game)),
        None if seat is None else game_text.timed_out(fmt, table, seat),
    ]
    return PublicScreen(plain_message(lines, my_hand_button(fmt, table)))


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
        rule(),
        row(home_button(fmt)),
    )
