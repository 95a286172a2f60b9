"""A review of a person's costliest decisions."""

from __future__ import annotations

from functools import partial

from bot.model import Decision, Table
from bot.screens import actions, game_text, move_text, seats
from bot.screens.formatter import Formatter, Look
from bot.screens.hand_text import read_out
from bot.screens.layout import BLUE, Screen, button, heading, notice, row, rule, screen, small, text
from bot.screens.paging import paging
from bot.screens.viewpoint import Viewpoint


def review_page(
    fmt: Formatter, table: Table, decision: Decision, turns: tuple[int, ...], page: int
) -> Screen:
    """One of the costliest decisions, which were made at `turns`, as the player saw it then."""
    _, observation, made, best, cost = decision
    view = Viewpoint(fmt, table, observation.spectate(), observation.seat)
    go_to = partial(actions.ReviewPage, table.id, turns)
    own, own_place = move_text.in_full(fmt, observation, made)
    better, better_place = move_text.in_full(fmt, observation, best)
    hand = read_out(fmt, observation.hand) if fmt.look is Look.WORDS else []
    return screen(
        text(
            heading(fmt.say("Review: {number} of {count}", number=page + 1, count=len(turns))),
            small(game_text.round_name(fmt, view.game), game_text.table_name(fmt, table)),
            *seats.entries(view),
            seats.own_entry(view),
            seats.allowances(view),
        ),
        rule(),
        text(game_text.to_beat(view), *hand),
        text(
            fmt.say("Your move: **{move}**", move=own),
            move_text.in_the_hand(fmt, observation, made),
            small(own_place),
        ),
        rule(),
        text(
            # Translators: the expert's move.
            fmt.say("The expert's: **{move}**", move=better),
            move_text.in_the_hand(fmt, observation, best),
            small(better_place),
        ),
        rule(),
        text(
            fmt.say("Points between them: **{points}**", points=fmt.decimal(f"{cost:.1f}")),
            small(fmt.say("Judged only on what you could see then.")),
        ),
        row(*paging(fmt, page, page + 1 < len(turns), go_to)),
        row(button(fmt.say("Try it again"), actions.TryAgain(table.id, turns[page]), BLUE)),
    )


def nothing_to_add(fmt: Formatter) -> Screen:
    return notice(fmt.say("The expert has nothing to add. Well played!"))
