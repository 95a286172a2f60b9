"""A server's leaderboard, of this season or a past one, and its admins' screen for it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.model import FEW_GAMES, Board, BoardLine, Page, Person, Rating, Season
from bot.screens import actions
from bot.screens.custom_id import Action
from bot.screens.figures import medal
from bot.screens.formatter import Formatter
from bot.screens.home import home_button
from bot.screens.layout import (
    GOLD,
    QUIET,
    Component,
    PublicScreen,
    Screen,
    button,
    date,
    heading,
    member_menu,
    menu,
    row,
    screen,
    small,
    text,
)
from bot.screens.names import for_menu, listed
from bot.screens.paging import paging


class Reader(NamedTuple):
    """Whoever reads a leaderboard in private."""

    rating: Rating | None = None
    hidden: bool = False  # by their own wish
    unlisted: bool = False  # by an admin
    admin: bool = False
    tokens_only: bool = False


def leaderboard_screen(fmt: Formatter, season: Season, board: Board, reader: Reader) -> Screen:
    page = board.page
    empty = fmt.say("Nobody is ranked yet. One rated game with two people puts them here.")
    if reader.tokens_only:
        empty = fmt.say("Games here are unrated, because I am not in this chat.")
    # Translators: the leaderboards.
    hide = fmt.say("Show me on the boards") if reader.hidden else fmt.say("Keep me off the boards")
    post = button(fmt.say("Post in the channel"), actions.PostBoard(season.number))
    current = season.ended_at is None
    return screen(
        text(*_title(fmt, season), *(_lines(fmt, board) or [empty])),
        text(
            own_place(fmt, board),
            own_rating(fmt, reader.rating if current else board.own),
            small(fmt.say("An admin has taken you off this server's boards."))
            if reader.unlisted
            else None,
            what_a_rating_is(fmt),
        ),
        row(*paging(fmt, page.number, page.more, partial(_go_to, season))),
        row(
            post if page.items else None,
            button(fmt.say("Champions"), actions.Champions(of_events=False)),
        ),
        row(button(hide, actions.SetHidden(not reader.hidden)), home_button(fmt)),
        row(
            button(fmt.say("Edit the board"), actions.EditBoard(season.number, 0))
            if reader.admin
            else None
        ),
        accent=GOLD,
    )


def posted_leaderboard(fmt: Formatter, season: Season, board: Board) -> PublicScreen:
    """Its buttons answer in private, so no reader turns another's page."""
    return PublicScreen(
        screen(
            text(*_title(fmt, season), *_lines(fmt, board), what_a_rating_is(fmt)),
            row(
                button(fmt.say("My place"), _go_to(season, 0)),
                *paging(fmt, 0, board.page.more, partial(_go_to, season)),
            ),
            accent=GOLD,
        )
    )


def board_editor(fmt: Formatter, season: Season, board: Board, unlisted: Page[Person]) -> Screen:
    """Both menus turn their pages together."""

    def choose(people: Sequence[Person], prompt: str, *, put_back: bool) -> Component | None:
        names = for_menu(each.name for each in people)
        choices = (
            actions.SetListed(season.number, unlisted.number, put_back, each.id) for each in people
        )
        return menu(dict(zip(choices, names, strict=True)), prompt=prompt) if people else None

    on_it = [Person(line.user, line.name) for line in board.page.items]
    more = board.page.more or unlisted.more
    return screen(
        text(
            heading(fmt.say("Edit the board")),
            fmt.say(
                "Take off someone who has left the server, or who should not be ranked. They keep "
                "their rating, and you can put them back."
            ),
            *_lines(fmt, board),
        ),
        choose(on_it, fmt.say("Take someone off"), put_back=False),
        member_menu(
            actions.SetListed(season.number, unlisted.number, False, 0),
            fmt.say("Take any member off"),
        ),
        choose(unlisted.items, fmt.say("Put someone back"), put_back=True),
        row(
            *paging(fmt, unlisted.number, more, partial(actions.EditBoard, season.number)),
            button(fmt.say("Back"), _go_to(season, 0)),
        ),
        accent=QUIET,
    )


def own_place(fmt: Formatter, board: Board) -> str | None:
    if board.own is None:
        return None
    return fmt.say(
        "Your place: **{place}** of {count}",
        place=board.own.place,
        count=max(board.size, board.own.place),
    )


def own_rating(fmt: Formatter, rating: Rating | BoardLine | None) -> str | None:
    return fmt.say("Your rating: **{rating}**", rating=_marked(rating)) if rating else None


def what_a_rating_is(fmt: Formatter) -> str:
    return small(
        fmt.say(
            "A rating is a cautious guess at skill, which starts at 1000 and moves with whom you "
            "finish ahead of and behind. With “?”, it rests on fewer than {games} games.",
            games=FEW_GAMES,
        )
    )


def season_dates(fmt: Formatter, season: Season) -> str:
    name = fmt.say("Season {number}", number=season.number)
    if season.began_at is None:
        return name
    end = f" {date(season.ended_at)}" if season.ended_at else ""
    return f"{name} · {date(season.began_at)} –{end}"


def _title(fmt: Formatter, season: Season) -> list[str]:
    return [heading(fmt.say("Leaderboard")), small(season_dates(fmt, season))]


def _lines(fmt: Formatter, board: Board) -> list[str]:
    lines = board.page.items
    return [
        fmt.plural(
            "{place} {name} **{rating}** · {n} game",
            "{place} {name} **{rating}** · {n} games",
            line.games,
            place=medal(line.place),
            name=name,
            rating=_marked(line),
        )
        for line, name in zip(lines, listed([line.name for line in lines]), strict=True)
    ]


def _marked(rating: Rating | BoardLine) -> str:
    return f"{rating.points}?" if rating.games < FEW_GAMES else f"{rating.points}"


def _go_to(season: Season, page: int) -> Action:
    return actions.PastBoard(season.number, page) if season.ended_at else actions.Leaderboard(page)
