"""Finding one's way: the help screen, the rules, and a person's open games."""

from __future__ import annotations

from collections.abc import Sequence

from bot.model import PublicTable
from bot.screens import state
from bot.screens.actions import Do
from bot.screens.layout import (
    BLUE,
    GREY,
    Screen,
    beside,
    button,
    heading,
    row,
    rule,
    screen,
    small,
    space,
    text,
)
from bot.screens.past import paging
from bot.screens.pen import Pen
from engine import Card, Observation


def help_screen(pen: Pen, contact: str | None) -> Screen:
    return screen(
        text(
            heading(pen.say("Welcome to SCOUT")),
            pen.say("A card game for 2 to 5 in which you may never reorder your hand."),
        ),
        row(
            button(pen.say("Tutorial"), Do.TUTORIAL.of(), BLUE),
            button(pen.say("Rules"), Do.RULES.of()),
        ),
        text(
            pen.say("**Play.** `/scout new` opens a table for this channel. Or play on your own:")
        ),
        row(
            button(pen.say("Play solo"), Do.SOLO.of(), BLUE),
            button(pen.say("Daily deal"), Do.DAILY.of()),
            button(pen.say("My games"), Do.GAMES.of(0)),
        ),
        text(pen.say("**Look back.** Replay a game, and review your costliest decisions in it.")),
        row(
            button(pen.say("Past games"), Do.HISTORY.of(0, 0)),
            button(pen.say("Statistics"), Do.STATS.of()),
            button(pen.say("Leaderboard"), Do.LEADERBOARD.of(0)),
        ),
        rule(),
        row(
            button(pen.say("Turn alerts"), Do.ALERTS.of()),
            button(pen.say("Privacy"), Do.PRIVACY.of()),
            button(pen.say("Server settings"), Do.SETTINGS.of()),
        ),
        text(
            small(pen.say("Report a problem: {contact}", contact=contact)) if contact else None,
            _credit(pen),
        ),
    )


def rules(pen: Pen) -> Screen:
    def cards(*faces: tuple[int, int]) -> str:
        return pen.cards(Card(*face) for face in faces)

    return screen(
        text(
            heading(pen.say("How to play SCOUT")),
            pen.say(
                "A card has two numbers, and the big one counts: {card} is a 7. You can never "
                "reorder your hand, but before each round you may **flip** all of it.",
                card=cards((7, 2)),
            ),
        ),
        space(),
        text(
            pen.say(
                "**Sets** are one card, or neighbours that are equal or run up or down. More cards "
                "win; then equal numbers beat a run; then higher numbers win:"
            ),
            " < ".join(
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
            pen.say("**On your turn**, do one of these:"),
            pen.say("- **Show** a set that beats the table's, and capture the beaten cards."),
            pen.say(
                "- **Scout** an end card of the table's set into your hand, anywhere and either "
                "way up. The set's owner gets a chip."
            ),
            pen.say("- **Scout & Show**: both at once, once a round."),
        ),
        space(),
        text(
            pen.say(
                "**A round ends** when a hand is empty, or when all the others could only scout "
                "after a show. You score **captured cards + chips − cards in hand**; an unbeaten "
                "set waives its owner's hand. Play a round per player. The highest total wins."
            )
        ),
        space(),
        text(
            pen.say(
                "**Two players** have no Scout & Show, and three chips each a round. A scout costs "
                "a chip, and you move again. The round also ends when you can neither show nor "
                "scout."
            ),
            _credit(pen),
        ),
        row(button(pen.say("Tutorial"), Do.TUTORIAL.of(), BLUE)),
    )


def open_games(
    pen: Pen, games: Sequence[tuple[PublicTable, Observation | None]], page: int, more: bool
) -> Screen:
    lines = []
    for table, seen in games:
        my_turn = seen is not None and seen.seat in seen.to_move
        if seen is None:
            status, about = pen.say("Waiting to start"), ""
        else:
            status = (
                f"**{pen.say('Your turn')}**" if my_turn else state.whose_turn(pen, table, seen)
            )
            about = state.time_left(pen, table, seen) or small(state.round_name(pen, seen))
        # Translators: a verb, on a button that opens a game.
        reopen = button(pen.say("Open"), Do.HAND.of(table.id), BLUE if my_turn else GREY)
        lines.append(beside(text(status, small(state.table_name(pen, table)), about), reopen))
    none = text(pen.say("You have no open games. Use `/scout new` or `/scout solo` to start one."))
    return screen(
        text(heading(pen.say("My games"))),
        *(lines or [none]),
        row(*paging(pen, Do.GAMES, page, more)),
    )


def _credit(pen: Pen) -> str:
    return small(
        pen.say("SCOUT is by Kei Kajino, published by Oink Games. This bot is unofficial.")
    )
