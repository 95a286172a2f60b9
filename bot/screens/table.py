"""A table's public message. It is drawn from a spectator's view, which has no hand."""

from __future__ import annotations

from bot.model import Refusal, Status, Table
from bot.screens import actions, game_over, game_text
from bot.screens.formatter import Formatter
from bot.screens.layout import (
    BLUE,
    Component,
    PublicScreen,
    Screen,
    button,
    heading,
    notice,
    row,
    rule,
    screen,
    small,
    space,
    text,
)
from bot.screens.lobby import lobby_screen
from bot.screens.refusals import say_refusal
from engine import SpectatorView

RECENT_MOVES = 4


def table_message(fmt: Formatter, table: Table, game: SpectatorView | None) -> PublicScreen:
    return PublicScreen(_by_status(fmt, table, game))


def on_its_way(fmt: Formatter, trouble: Refusal | None) -> Screen:
    """For whoever asked for the table, when the answer to them could not be it."""
    return notice(say_refusal(fmt, trouble) if trouble else fmt.say("The table is on its way."))


def _by_status(fmt: Formatter, table: Table, game: SpectatorView | None) -> Screen:
    if table.status is Status.LOBBY:
        return lobby_screen(fmt, table)
    if game is None or table.status in (Status.ENDED, Status.EXPIRED):
        return notice(game_text.why_closed(fmt, table))
    if game.over:
        return game_over.final_scores(fmt, table, game)
    if table.detached:
        moved = fmt.say("This game gave up the channel. Its players find it in `/scout games`.")
        return notice(moved, my_hand_button(fmt, table))
    return _playing(fmt, table, game)


def my_hand_button(fmt: Formatter, table: Table) -> Component:
    return button(fmt.say("My hand"), actions.OpenHand(table.id), BLUE)


def _playing(fmt: Formatter, table: Table, game: SpectatorView) -> Screen:
    open_seat = table.open_seat is not None
    voting = any(seat.wants_end for seat in table.seats)
    # Translators: said of a game that counts on the leaderboard.
    rated = fmt.say("Rated") if table.rated else None
    return screen(
        text(
            heading(game_text.whose_turn(fmt, table, game)),
            small(game_text.round_name(fmt, game), rated),
            game_text.time_left(fmt, table, game),
            *game_text.remarks(fmt, table),
        ),
        rule(),
        text(
            *map(small, game_text.last_moves(fmt, table, game, RECENT_MOVES)),
            *game_text.to_beat(fmt, table, game),
        ),
        None if game.flipping else rule(),
        text(*game_text.scoreboard(fmt, table, game)),
        space(),
        row(
            my_hand_button(fmt, table),
            button(fmt.say("Take the open seat"), actions.Join(table.id)) if open_seat else None,
            button(fmt.say("Vote to end"), actions.Vote(table.id, for_ending=True))
            if voting
            else None,
            button(fmt.say("Rules"), actions.Rules()),
        ),
    )
