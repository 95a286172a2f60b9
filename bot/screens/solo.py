"""Choosing the opponents for a solo game."""

from __future__ import annotations

from dataclasses import replace

from bot.language import N_
from bot.screens import actions
from bot.screens.formatter import Formatter
from bot.screens.home import home_button
from bot.screens.labels import LEVEL_NAMES
from bot.screens.layout import BLUE, Screen, button, choice, heading, row, rule, screen, text

# Translators: how many opponents.
_COUNTS = N_("One"), N_("Two"), N_("Three"), N_("Four")


def solo_set_up(fmt: Formatter, chosen: actions.SetUpSolo) -> Screen:
    counts = [
        choice(fmt.say(words), replace(chosen, computers=count), count == chosen.computers, "n")
        for count, words in enumerate(_COUNTS, 1)
    ]
    levels = [
        choice(fmt.say(name), replace(chosen, level=level), level is chosen.level)
        for level, name in LEVEL_NAMES.items()
    ]
    start = button(fmt.say("Start"), actions.PlaySolo(chosen.computers, chosen.level), BLUE)
    return screen(
        text(heading(fmt.say("Play solo")), fmt.say("How many opponents?")),
        row(*counts),
        text(fmt.say("How well do they play?")),
        row(*levels[:2]),
        row(*levels[2:]),
        rule(),
        row(start, home_button(fmt)),
    )
