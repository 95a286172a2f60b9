"""Who won a server's past seasons and events."""

from collections.abc import Sequence
from functools import partial

from bot.model import Board, Page, PastEvent, Season
from bot.screens import actions
from bot.screens.event_text import plain_name
from bot.screens.formatter import Formatter
from bot.screens.home import home_button
from bot.screens.layout import (
    GOLD,
    Components,
    Screen,
    beside,
    button,
    choice,
    date,
    heading,
    row,
    screen,
    small,
    text,
)
from bot.screens.leaderboard import season_dates
from bot.screens.names import listed
from bot.screens.paging import paging

_MOST_NAMED = 4  # of those who share a win


def past_seasons(fmt: Formatter, page: Page[tuple[Season, Board]]) -> Screen:
    lines = [
        beside(
            text(season_champion(fmt, board), small(season_dates(fmt, season))),
            button(fmt.say("Open"), actions.PastBoard(season.number, 0)),
        )
        for season, board in page.items
    ]
    none = text(fmt.say("No season has ended yet. An admin ends one in `/scout settings`."))
    return _champions(fmt, lines or [none], page.number, page.more, of_events=False)


def past_events(fmt: Formatter, page: Page[tuple[PastEvent, bool]]) -> Screen:
    """`page` pairs each event with whether its channel is still there."""
    lines = [
        beside(
            text(
                _winners([plain_name(fmt, person) for person in event.winners]),
                small(date(event.ended_at), f"<#{event.channel_id}>" if there else None),
            ),
            button(fmt.say("Open"), actions.Standings(event.id)) if there else None,
        )
        for event, there in page.items
    ]
    none = text(fmt.say("No event has finished yet. `/scout event` opens one."))
    return _champions(fmt, lines or [none], page.number, page.more, of_events=True)


def season_champion(fmt: Formatter, board: Board) -> str:
    names = [line.name for line in board.page.items if line.place == 1]
    return _winners(names) or "🏆 " + fmt.say("Someone who is off the boards")


def _winners(names: Sequence[str]) -> str | None:
    shown = listed(names[:_MOST_NAMED]) + ["…"] * (len(names) > _MOST_NAMED)
    return f"🏆 **{', '.join(shown)}**" if names else None


def _champions(
    fmt: Formatter, lines: Components, page: int, more: bool, *, of_events: bool
) -> Screen:
    return screen(
        text(heading(fmt.say("Champions"))),
        row(
            choice(fmt.say("Seasons"), actions.Champions(of_events=False), not of_events),
            choice(fmt.say("Events"), actions.Champions(of_events=True), of_events),
        ),
        *lines,
        row(*paging(fmt, page, more, partial(actions.Champions, of_events)), home_button(fmt)),
        accent=GOLD,
    )
