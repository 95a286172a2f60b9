"""The list of a person's open games."""

from bot.model import Page, Table
from bot.screens import actions, game_text
from bot.screens.formatter import Formatter
from bot.screens.home import home_button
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
    text,
)
from bot.screens.paging import paging
from engine import SpectatorView


def open_games(fmt: Formatter, user: int, page: Page[tuple[Table, SpectatorView | None]]) -> Screen:
    lines = []
    for table, game in page.items:
        my_turn = game is not None and table.seat_of(user) in game.to_move
        if game is None:
            status, about = fmt.say("Waiting to start"), ""
        else:
            status = fmt.say("**Your turn**") if my_turn else game_text.whose_turn(fmt, table, game)
            about = small(game_text.time_left(fmt, table, game) or game_text.round_name(fmt, game))
        # Translators: a verb, on a button that opens a game.
        reopen = button(fmt.say("Open"), actions.OpenGame(table.id), BLUE if my_turn else GREY)
        lines.append(beside(text(status, small(game_text.table_name(fmt, table)), about), reopen))
    none = text(fmt.say("You have no open games. Use `/scout new` or `/scout solo` to start one."))
    return screen(
        text(heading(fmt.say("My games"))),
        *(lines or [none]),
        rule(),
        # It also keeps the last Open out of the row in which the new panel has its green buttons.
        text(small(fmt.say("Games that wait for you come first"))) if lines else None,
        row(*paging(fmt, page.number, page.more, actions.MyGames), home_button(fmt)),
    )
