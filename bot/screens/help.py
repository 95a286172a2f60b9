"""The help screen, which leads to everything else."""

from __future__ import annotations

from bot.screens import actions
from bot.screens.formatter import Formatter
from bot.screens.layout import BLUE, Screen, button, heading, row, rule, screen, small, text


def help_screen(fmt: Formatter, contact: str | None) -> Screen:
    return screen(
        text(
            heading(fmt.say("Welcome to SCOUT")),
            fmt.say("A card game for 2 to 5 in which you may never reorder your hand."),
        ),
        row(
            button(fmt.say("Tutorial"), actions.StartTutorial(), BLUE),
            button(fmt.say("Rules"), actions.Rules()),
        ),
        text(
            fmt.say("**Play.** `/scout new` opens a table for this channel. Or play on your own:")
        ),
        row(
            button(fmt.say("Play solo"), actions.PlaySolo(), BLUE),
            button(fmt.say("Daily deal"), actions.OpenDaily()),
            button(fmt.say("My games"), actions.MyGames()),
        ),
        text(fmt.say("**Look back.** Replay a game, and review your costliest decisions in it.")),
        row(
            button(fmt.say("Past games"), actions.History(in_channel=False)),
            button(fmt.say("Statistics"), actions.Stats()),
            button(fmt.say("Leaderboard"), actions.Leaderboard()),
        ),
        rule(),
        row(
            button(fmt.say("Turn alerts"), actions.SetAlerts()),
            button(fmt.say("Privacy"), actions.Privacy()),
            button(fmt.say("Server settings"), actions.Settings()),
        ),
        text(
            small(fmt.say("Report a problem: {contact}", contact=contact)) if contact else None,
            credit(fmt),
        ),
    )


def credit(fmt: Formatter) -> str:
    return small(
        fmt.say("SCOUT is by Kei Kajino, published by Oink Games. This bot is unofficial.")
    )
