"""Choosing the opponents and the length of a solo game."""

from dataclasses import replace

from bot.language import N_
from bot.screens import actions
from bot.screens.formatter import Formatter
from bot.screens.home import home_button
from bot.screens.labels import LEVEL_NAMES
from bot.screens.layout import BLUE, Screen, button, choice, heading, row, rule, screen, text
from bot.screens.lobby_settings import length_menu

# Translators: how many opponents.
_COUNTS = N_("One"), N_("Two"), N_("Three"), N_("Four")


def solo_set_up(fmt: Formatter, chosen: actions.SetUpSolo) -> Screen:
    if chosen.rounds > chosen.computers:
        chosen = replace(chosen, rounds=0)
    counts = [
        choice(fmt.say(words), replace(chosen, computers=count), count == chosen.computers, "n")
        for count, words in enumerate(_COUNTS, 1)
    ]
    levels = [
        choice(fmt.say(name), replace(chosen, level=level), level is chosen.level)
        for level, name in LEVEL_NAMES.items()
    ]
    play = actions.PlaySolo(chosen.computers, chosen.level, chosen.rounds)
    start = button(fmt.say("Start"), play, BLUE)
    return screen(
        text(heading(fmt.say("Play solo")), fmt.say("How many opponents?")),
        row(*counts),
        text(fmt.say("How well do they play?")),
        row(*levels[:2]),
        row(*levels[2:]),
        length_menu(
            fmt, lambda rounds: replace(chosen, rounds=rounds), chosen.rounds, chosen.computers + 1
        ),
        rule(),
        row(start, home_button(fmt)),
    )
