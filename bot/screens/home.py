"""The home screen, which has a button for everything that a player can do."""

from bot.screens import actions
from bot.screens.formatter import Formatter, Look
from bot.screens.layout import (
    BLUE,
    Component,
    PublicScreen,
    Screen,
    banner,
    button,
    notice,
    row,
    rule,
    screen,
    small,
    text,
)
from engine import Card

_FAN = (Card(4, 9), Card(5, 2), Card(6, 10), Card(7, 3), Card(8, 1))


def home_screen(fmt: Formatter, contact: str | None, *, admin: bool = False) -> Screen:
    fan = fmt.cards(_FAN) if fmt.look is Look.FACES else ""
    return screen(
        text(
            banner(f"SCOUT {fan}".strip()),
            small(fmt.say("A card game for 2 to 5 in which you may never reorder your hand.")),
        ),
        row(
            button(fmt.say("Tutorial"), actions.StartTutorial(), BLUE),
            button(fmt.say("Rules"), actions.Rules()),
        ),
        text(fmt.say("**With friends**")),
        row(
            button(fmt.say("New table"), actions.NewTable(), BLUE),
            # Translators: a button that brings this channel's table down to the latest message.
            button(fmt.say("Find the table"), actions.FindTable()),
        ),
        row(
            button(fmt.say("Game night"), actions.FindEvent()),
            button(fmt.say("Champions"), actions.Champions(of_events=False)),
        ),
        text(fmt.say("**On your own**")),
        row(
            button(fmt.say("Play solo"), actions.SetUpSolo(), BLUE),
            button(fmt.say("Daily deal"), actions.OpenDaily()),
        ),
        text(fmt.say("**Your games**")),
        row(
            button(fmt.say("My games"), actions.MyGames()),
            button(fmt.say("Past games"), actions.History(in_channel=False)),
        ),
        row(
            button(fmt.say("Statistics"), actions.Stats()),
            button(fmt.say("Leaderboard"), actions.Leaderboard()),
        ),
        rule(),
        row(
            button(fmt.say("Turn alerts"), actions.SetAlerts()),
            button(fmt.say("Plain words"), actions.SetPlainWords()),
        ),
        row(
            button(fmt.say("Privacy"), actions.Privacy()),
            button(fmt.say("Server settings"), actions.Settings()),
        ),
        row(button(fmt.say("Post this in the channel"), actions.PostHome()) if admin else None),
        text(
            small(fmt.say("Report a problem: {contact}", contact=contact)) if contact else None,
            credit(fmt),
        ),
    )


def home_to_pin(fmt: Formatter, contact: str | None) -> PublicScreen:
    return PublicScreen(home_screen(fmt, contact))


def home_posted(fmt: Formatter) -> Screen:
    return notice(fmt.say("Pin it, and everybody can play from there. Its buttons never expire."))


def home_button(fmt: Formatter) -> Component:
    return button(fmt.say("Home"), actions.Home())


def credit(fmt: Formatter) -> str:
    return small(
        fmt.say("SCOUT is by Kei Kajino, published by Oink Games. This bot is unofficial.")
    )
