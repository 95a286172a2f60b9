"""The list of finished games."""

from __future__ import annotations

from functools import partial

from bot.model import Page, Table
from bot.screens import actions, game_text
from bot.screens.figures import total
from bot.screens.formatter import Formatter
from bot.screens.home import home_button
from bot.screens.layout import Screen, beside, button, choice, heading, row, screen, small, text
from bot.screens.paging import paging


def past_games(fmt: Formatter, page: Page[tuple[Table, bool]], *, in_channel: bool) -> Screen:
    """`page` pairs each table with whether it can be replayed yet."""
    lines = []
    for table, revealed in page.items:
        order = sorted(
            range(len(table.seats)), key=lambda number: -(table.seats[number].total or 0)
        )
        scores = [f"{fmt.name(table, n)}: **{total(table.seats[n].total or 0)}**" for n in order]
        about = small(game_text.table_name(fmt, table), f"<t:{int(table.changed_at)}:d>")
        # Translators: a button that steps through a finished game; nothing is played again.
        replay = button(fmt.say("Replay"), actions.Replay(table.id, 0), disabled=not revealed)
        lines.append(beside(text(" · ".join(scores), about), replay))
    return screen(
        text(heading(fmt.say("Past games"))),
        row(
            # Translators: my past games.
            choice(fmt.say("Mine"), actions.History(in_channel=False), not in_channel),
            choice(fmt.say("This channel"), actions.History(in_channel=True), in_channel),
        ),
        *(lines or [text(fmt.say("No finished games yet. `/scout solo` starts one at once."))]),
        row(
            *paging(fmt, page.number, page.more, partial(actions.History, in_channel)),
            home_button(fmt),
        ),
    )
