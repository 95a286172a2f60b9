"""The preference for screen readers."""

from bot.screens import actions
from bot.screens.formatter import Formatter
from bot.screens.home import home_button
from bot.screens.layout import Screen, choice, heading, row, rule, screen, text


def plain_words_setting(fmt: Formatter, on: bool) -> Screen:
    return screen(
        text(
            heading(fmt.say("Plain words")),
            fmt.say(
                "For screen readers. Cards are written as numbers, what to beat and your hand come "
                "first, and every button is in words. It holds for all that only you see."
            ),
        ),
        row(
            choice(fmt.say("On"), actions.SetPlainWords(True), on),
            choice(fmt.say("Off"), actions.SetPlainWords(False), not on),
        ),
        rule(),
        row(home_button(fmt)),
    )
