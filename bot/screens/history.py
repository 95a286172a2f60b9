"""The list of finished games."""

from functools import partial

from bot.model import Page, Status, Table
from bot.screens import actions, game_text
from bot.screens.custom_id import Action
from bot.screens.figures import total
from bot.screens.formatter import Formatter
from bot.screens.home import home_button
from bot.screens.layout import (
    Component,
    Components,
    Screen,
    beside,
    button,
    choice,
    countdown,
    date,
    heading,
    row,
    screen,
    small,
    text,
)
from bot.screens.paging import paging


def past_games(
    fmt: Formatter, page: Page[tuple[Table, bool]], *, in_channel: bool, moderator: bool = False
) -> Screen:
    """`page` pairs each table with whether it can be replayed yet."""
    lines = [_finished(fmt, table, revealed) for table, revealed in page.items]
    go_to = partial(actions.History, in_channel)
    return _listing(fmt, lines, paging(fmt, page.number, page.more, go_to), go_to(), moderator)


def server_games(fmt: Formatter, page: Page[Table]) -> Screen:
    lines = [
        _running(fmt, table) if table.open else _finished(fmt, table, True) for table in page.items
    ]
    pages = paging(fmt, page.number, page.more, actions.ServerGames)
    return _listing(fmt, lines, pages, actions.ServerGames(), moderator=True)


def _listing(
    fmt: Formatter, lines: Components, pages: Components, chosen: Action, moderator: bool
) -> Screen:
    lists: dict[Action, str] = {
        # Translators: my past games.
        actions.History(in_channel=False): fmt.say("Mine"),
        actions.History(in_channel=True): fmt.say("This channel"),
    }
    if moderator:
        lists[actions.ServerGames()] = fmt.say("This server")
    everything = isinstance(chosen, actions.ServerGames)
    return screen(
        text(heading(fmt.say("Running and recent games") if everything else fmt.say("Past games"))),
        row(*(choice(name, action, action == chosen) for action, name in lists.items())),
        *(lines or [text(fmt.say("No finished games yet. `/scout solo` starts one at once."))]),
        row(*pages, home_button(fmt)),
    )


def _finished(fmt: Formatter, table: Table, revealed: bool) -> Component | None:
    order = sorted(range(len(table.seats)), key=lambda number: -(table.seats[number].total or 0))
    scores = [f"{fmt.name(table, n)}: **{total(table.seats[n].total or 0)}**" for n in order]
    about = small(game_text.table_name(fmt, table), date(table.changed_at))
    # Translators: a button that steps through a finished game; nothing is played again.
    replay = button(fmt.say("Replay"), actions.Replay(table.id, 0), disabled=not revealed)
    return beside(text(" · ".join(scores), about), replay)


def _running(fmt: Formatter, table: Table) -> Component | None:
    status = (
        fmt.say("Waiting to start") if table.status is Status.LOBBY else fmt.say("Being played")
    )
    return text(
        f"**{status}**: {fmt.names(table, range(len(table.seats)))}",
        small(game_text.table_name(fmt, table), countdown(table.touched_at)),
    )
