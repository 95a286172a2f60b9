"""A review of a person's costliest decisions."""

from __future__ import annotations

from functools import partial

from bot.model import Decision, Table
from bot.screens import actions, game_text, move_text
from bot.screens.controls import your_hand
from bot.screens.formatter import Formatter
from bot.screens.layout import BLUE, Screen, button, heading, notice, row, rule, screen, small, text
from bot.screens.paging import paging


def review_page(
    fmt: Formatter, table: Table, decision: Decision, turns: tuple[int, ...], page: int
) -> Screen:
    """One of the costliest decisions, which were made at `turns`, as the player saw it then."""
    _, observation, made, best, cost = decision
    game, go_to = observation.spectate(), partial(actions.ReviewPage, table.id, turns)
    own, own_place = move_text.in_full(fmt, observation, made)
    better, better_place = move_text.in_full(fmt, observation, best)
    flipped = [card.flipped() for card in observation.hand]
    return screen(
        text(
            heading(fmt.say("Review: {number} of {count}", number=page + 1, count=len(turns))),
            small(game_text.round_name(fmt, game), game_text.table_name(fmt, table)),
            *game_text.seats(fmt, table, game),
        ),
        rule(),
        text(
            *game_text.to_beat(fmt, table, game),
            *your_hand(fmt, fmt.say("Your hand"), observation.hand),
            *(your_hand(fmt, fmt.say("Flipped"), flipped) if observation.flipping else ()),
        ),
        rule(),
        text(
            fmt.say("Your move: **{move}**", move=own),
            small(own_place),
            # Translators: the expert's move.
            fmt.say("The expert's: **{move}**", move=better),
            small(better_place),
            fmt.say("Points between them: **{points}**", points=fmt.decimal(f"{cost:.1f}")),
            small(fmt.say("Judged only on what you could see then.")),
        ),
        row(
            button(fmt.say("Try it again"), actions.TryAgain(table.id, turns[page]), BLUE),
            *paging(fmt, page, page + 1 < len(turns), go_to),
        ),
    )


def nothing_to_add(fmt: Formatter) -> Screen:
    return notice(fmt.say("The expert has nothing to add. Well played!"))
