"""An event's public message, its call to a table, and one reader's view of it."""

from collections.abc import Sequence
from functools import partial

from bot.model import FEWEST_ENTRANTS, Entry, Event, Page, Stage, Standing, Table
from bot.screens import actions, event_text
from bot.screens.formatter import Formatter
from bot.screens.layout import (
    BLUE,
    GOLD,
    QUIET,
    Component,
    Components,
    PublicScreen,
    Screen,
    button,
    countdown,
    notice,
    plain_message,
    row,
    rule,
    screen,
    small,
    text,
)
from bot.screens.paging import paging
from bot.screens.table import my_hand_button

LINES_A_PAGE = 10
_NAMED_ENTRANTS = 20
_NAMED_TABLES = 5  # any more are only links


def event_message(fmt: Formatter, event: Event, standings: Sequence[Standing]) -> PublicScreen:
    top = event_text.standing_lines(fmt, event, standings[:LINES_A_PAGE])
    organise = button(fmt.say("Organise"), actions.Organise(event.id))
    withdraw = button(fmt.say("Withdraw"), actions.Withdraw(event.id))
    lines = [event_text.progress(fmt, event)]
    rows: Components = []
    if event.stage is Stage.SIGN_UP:
        lines = [*event_text.summary(fmt, event), *lines, *_entrants(fmt, event)]
        start = button(fmt.say("Start"), actions.StartEvent(event.id), BLUE)
        rows = [row(_join(fmt, event), withdraw), row(start, organise)]
    elif event.open:
        lines += _tables(fmt, event)
        mine = _my_table(fmt, event) if event.running else None
        entering = (_join(fmt, event), withdraw) if event.game < event.games else ()
        rows = [row(mine, standings_button(fmt, event.id)), row(*entering, organise)]
    elif event.stage is Stage.FINISHED:
        rows = [row(standings_button(fmt, event.id), export_button(fmt, event))]
    counts = event.stage is not Stage.CLOSED
    return PublicScreen(
        screen(
            text(event_text.title(fmt, event.clock), *lines),
            rule() if counts else None,
            text(*top, event_text.scoring(fmt)) if counts else None,
            *rows,
            accent=GOLD if counts else QUIET,
        )
    )


def standings_screen(
    fmt: Formatter, event: Event, standings: Sequence[Standing], user: int, number: int
) -> Screen:
    number = min(number, max(len(standings) - 1, 0) // LINES_A_PAGE)
    page = Page.cut(standings[number * LINES_A_PAGE :], number, LINES_A_PAGE)
    entrant = event.number_of(user)
    own = [
        fmt.say("Your place: **{place}** of {count}", place=line.place, count=len(standings))
        + f" · {event_text.figures(fmt, line)}"
        for line in standings
        if line.entrant == entrant
    ]
    return screen(
        text(
            event_text.title(fmt, event.clock),
            event_text.progress(fmt, event),
            *event_text.standing_lines(fmt, event, page.items),
            event_text.scoring(fmt),
        ),
        text(*own, event_text.own_entry(fmt, event, user)),
        row(*paging(fmt, number, page.more, partial(actions.Standings, event.id))),
        row(*_own_buttons(fmt, event, user), export_button(fmt, event) if standings else None),
        accent=GOLD,
    )


def entry_notice(fmt: Formatter, event: Event, user: int) -> Screen:
    words = event_text.own_entry(fmt, event, user) or event_text.progress(fmt, event)
    return notice(words, *_own_buttons(fmt, event, user))


def event_here(fmt: Formatter, event: Event, user: int) -> Screen:
    """For someone whose command finds no game, where an event is open."""
    lines = event_text.title(fmt, event.clock), event_text.own_entry(fmt, event, user)
    return screen(text(*lines), row(*_own_buttons(fmt, event, user)), accent=GOLD)


def table_call(fmt: Formatter, table: Table, event: Event) -> PublicScreen:
    """A mention also puts the thread in that person's list of channels."""
    mentions = " ".join(f"<@{seat.person.id}>" for seat in table.seats if seat.taken)
    call = fmt.say(
        "{mentions}: your table for game {number} of {games} is ready.",
        mentions=mentions,
        number=event.game,
        games=event.games,
    )
    here = (
        small(fmt.say("It has no thread, so it is played from this message."))
        if table.detached
        else None
    )
    return PublicScreen(
        plain_message([call, here], my_hand_button(fmt, table), standings_button(fmt, event.id))
    )


def standings_button(fmt: Formatter, event_id: int) -> Component:
    return button(fmt.say("Standings"), actions.Standings(event_id))


def export_button(fmt: Formatter, event: Event) -> Component:
    return button(fmt.say("Export"), actions.ExportEvent(event.id))


def _entrants(fmt: Formatter, event: Event) -> list[str]:
    playing = event.entered
    names = event_text.names(fmt, event, playing[-_NAMED_ENTRANTS:])
    needed = fmt.say("An organiser can start once {fewest} have joined", fewest=FEWEST_ENTRANTS)
    return [
        ", ".join(["…", *names] if len(names) < len(playing) else names),
        small(needed if len(playing) < FEWEST_ENTRANTS else fmt.say("An organiser starts it")),
        small(fmt.say("Closes {when}", when=countdown(event.due or 0))),
    ]


def _tables(fmt: Formatter, event: Event) -> list[str]:
    tables = event.dealt()
    lines = [" ".join(dict.fromkeys(f"<#{table.channel_id}>" for table in tables))]
    if len(event.running) <= _NAMED_TABLES:
        lines = [
            line
            for table in tables
            for line in (
                f"<#{table.channel_id}>",
                small(", ".join(event_text.names(fmt, event, table.entrants))),
            )
        ]
    if waiting := len(event.running) - len(tables):
        lines.append(
            small(
                fmt.plural(
                    "{n} table is waiting for its thread",
                    "{n} tables are waiting for their threads",
                    waiting,
                )
            )
        )
    return lines


def _own_buttons(fmt: Formatter, event: Event, user: int) -> Components:
    entry, table = event.entry_of(user), event.table_of(user)
    if not event.open or entry is Entry.REMOVED:
        return []
    mine = _my_table(fmt, event) if table and table.table_id else None
    if event.game >= event.games:
        return [mine]
    entered = entry is Entry.IN
    # Neither takes the other's place, or a double tap would undo itself.
    return [
        mine,
        button(fmt.say("Join"), actions.JoinEvent(event.id), disabled=entered and not table),
        button(fmt.say("Withdraw"), actions.Withdraw(event.id), disabled=not entered),
    ]


def _join(fmt: Formatter, event: Event) -> Component:
    return button(fmt.say("Join"), actions.JoinEvent(event.id), BLUE)


def _my_table(fmt: Formatter, event: Event) -> Component:
    return button(fmt.say("My table"), actions.MyTable(event.id), BLUE)
