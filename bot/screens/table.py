"""A table's public message. It is drawn from a spectator's view, which has no hand."""

from bot.model import Refusal, Status, Table
from bot.screens import actions, game_over, game_text, seats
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
    stacked,
    text,
)
from bot.screens.lobby import lobby_screen
from bot.screens.options import finish_button
from bot.screens.refusals import say_refusal
from bot.screens.round_end import round_end
from bot.screens.viewpoint import Viewpoint
from engine import SpectatorView


def table_message(
    fmt: Formatter,
    table: Table,
    game: SpectatorView | None,
    chart: bytes | None = None,
    *,
    may_attach: bool = True,
) -> PublicScreen:
    """The last two are for a finished game."""
    if table.status is Status.LOBBY:
        shown = lobby_screen(fmt, table)
    elif game is None or table.status in (Status.ENDED, Status.EXPIRED):
        shown = game_over.cut_short(fmt, table, game)
    elif game.over:
        shown = game_over.result(Viewpoint(fmt, table, game), chart, may_attach=may_attach)
    elif table.detached and not table.event_id:
        moved = fmt.say("This game gave up the channel. Its players find it in `/scout games`.")
        shown = notice(moved, my_hand_button(fmt, table))
    else:
        shown = _playing(Viewpoint(fmt, table, game))
    return PublicScreen(shown)


def on_its_way(fmt: Formatter, trouble: Refusal | None) -> Screen:
    """For whoever asked for the table, when the answer to them could not be it."""
    return notice(say_refusal(fmt, trouble) if trouble else fmt.say("The table is on its way."))


def my_hand_button(fmt: Formatter, table: Table) -> Component:
    return button(fmt.say("My hand"), actions.OpenHand(table.id), BLUE)


def _playing(view: Viewpoint) -> Screen:
    """A round's end stays up until the next one's first show."""
    fmt, table, game, _ = view
    between_rounds = game.results and not game.history[-1]
    standing = [] if between_rounds else [*seats.entries(view), seats.allowances(view)]
    to_beat = game_text.to_beat(view)
    # Translators: said of a game that counts on the leaderboard.
    rated = fmt.say("Rated") if table.rated and game.rounds == game.players else None
    vote = join = None
    if any(seat.wants_end for seat in table.seats):
        vote = button(fmt.say("Vote to end"), actions.Vote(table.id, for_ending=True))
    if table.open_seat is not None:
        join = button(fmt.say("Take the open seat"), actions.Join(table.id))
    playing = screen(
        # At the top, where the panel that it opens has no green button.
        row(join),
        text(
            heading(game_text.whose_turn(fmt, table, game)),
            small(game_text.round_name(fmt, game), rated),
            small(game_text.time_left(fmt, table, game)),
            *standing,
            *game_text.remarks(view),
            small(game_text.without_the_bot(fmt, table)),
        ),
        rule() if to_beat else None,
        text(to_beat),
        row(
            vote,
            finish_button(fmt, table) if any(seat.wants_finish for seat in table.seats) else None,
        ),
        row(my_hand_button(fmt, table), button(fmt.say("Rules"), actions.Rules())),
    )
    return stacked(round_end(view), playing) if between_rounds else playing
