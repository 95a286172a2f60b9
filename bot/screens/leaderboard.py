"""A server's leaderboard."""

from __future__ import annotations

from bot.model import Page, Rating
from bot.screens import actions
from bot.screens.figures import medal
from bot.screens.formatter import Formatter
from bot.screens.home import home_button
from bot.screens.layout import GOLD, Screen, button, heading, row, screen, text
from bot.screens.names import listed
from bot.screens.paging import paging
from bot.screens.stats import own_rating


def leaderboard_screen(
    fmt: Formatter,
    page: Page[Rating],
    own: Rating | None,
    *,
    hidden: bool,
    tokens_only: bool = False,
) -> Screen:
    named = zip(page.items, listed([rating.name for rating in page.items]), strict=True)
    lines = [
        fmt.plural(
            "{place} {name} **{rating}** · {n} game",
            "{place} {name} **{rating}** · {n} games",
            rating.games,
            place=medal(place + 1),
            name=name,
            rating=rating.points,
        )
        for place, (rating, name) in enumerate(named, page.number * page.size)
    ]
    empty = fmt.say("Nobody is ranked yet. One rated game with two people puts them here.")
    if tokens_only:
        empty = fmt.say("Games here are unrated, because I am not in this chat.")
    # Translators: the leaderboards.
    hide = fmt.say("Show me on the boards") if hidden else fmt.say("Keep me off the boards")
    return screen(
        text(heading(fmt.say("Leaderboard")), *(lines or [empty])),
        text(own_rating(fmt, own)),
        row(
            *paging(fmt, page.number, page.more, actions.Leaderboard),
            button(hide, actions.SetHidden(not hidden)),
            home_button(fmt),
        ),
        accent=GOLD,
    )
