"""The rules on one screen."""

from bot.screens import actions
from bot.screens.formatter import Formatter, Look
from bot.screens.home import credit, home_button
from bot.screens.layout import BLUE, Screen, button, heading, row, screen, space, text
from engine import Card


def rules_screen(fmt: Formatter) -> Screen:
    def cards(*faces: tuple[int, int]) -> str:
        return fmt.cards([Card(*face) for face in faces])

    # Translators: between two sets, read aloud: "9 loses to 8, 7".
    loses_to = fmt.say("loses to") if fmt.look is Look.WORDS else "<"
    return screen(
        text(
            heading(fmt.say("How to play SCOUT")),
            fmt.say(
                "A card has two numbers, and the big one counts: {card} is a 7. You can never "
                "reorder your hand, but before each round you may **flip** all of it.",
                card=fmt.both_numbers([Card(7, 2)]),
            ),
        ),
        space(),
        text(
            fmt.say(
                "**Sets** are one card, or neighbours that are equal or run up or down. More cards "
                "win; then equal numbers beat a run; then higher numbers win:"
            ),
            f" {loses_to} ".join(
                (
                    cards((9, 3)),
                    cards((8, 1), (7, 4)),
                    cards((2, 6), (2, 9)),
                    cards((1, 5), (2, 8), (3, 7)),
                )
            ),
        ),
        space(),
        text(
            fmt.say("**On your turn**, do one of these:"),
            fmt.say("- **Show** a set that beats the table's, and capture the beaten cards."),
            fmt.say(
                "- **Scout** an end card of the table's set into your hand, anywhere and either "
                "way up. The set's owner gets a chip."
            ),
            fmt.say("- **Scout & Show**: both at once, once a round."),
        ),
        space(),
        text(
            fmt.say(
                "**A round ends** when a hand is empty, or when all the others scout after a show, "
                "by choice or not. You score **captured cards + chips − cards in hand**, but the "
                "hand of an unbeaten player goes free. Play a round per player. The highest total "
                "wins."
            )
        ),
        space(),
        text(
            fmt.say(
                "**Two players** have no Scout & Show, and three chips each a round. A scout costs "
                "a chip, and you move again. The round also ends when you can neither show nor "
                "scout."
            ),
            credit(fmt),
        ),
        row(button(fmt.say("Tutorial"), actions.StartTutorial(), BLUE), home_button(fmt)),
    )
