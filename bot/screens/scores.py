"""A person's statistics and a server's leaderboard."""

from __future__ import annotations

from collections.abc import Sequence

from bot.model import Rating, Stats
from bot.screens.actions import Do
from bot.screens.layout import GOLD, Screen, button, heading, notice, row, screen, small, text
from bot.screens.past import paging
from bot.screens.pen import Pen, escape, signed
from bot.screens.state import MEDALS


def statistics(pen: Pen, stats: Stats | None, rating: Rating | None, daily_streak: int) -> Screen:
    if stats is None:
        none_yet = pen.say("No finished games yet. `/scout solo` starts one at once.")
        return notice("\n".join(filter(None, (none_yet, _own_rating(pen, rating)))))
    return screen(
        text(
            heading(pen.say("Your statistics")),
            small(pen.say("From the games that you finished here, solo and daily ones included.")),
            pen.say("Games: **{count}**", count=stats.games),
            pen.say(
                "Wins: **{count}** ({percent}%)",
                count=stats.wins,
                percent=round(100 * stats.wins / stats.games),
            ),
            pen.say(
                "Points per round: **{points}**",
                points=pen.decimal(signed(stats.points / stats.rounds, 1)),
            ),
            pen.say("Best round: **{points}**", points=signed(stats.best_round)),
            pen.say(
                # Translators: rounds that this player brought to an end.
                "Rounds ended: **{count}** of {rounds}",
                count=stats.rounds_ended,
                rounds=stats.rounds,
            ),
            pen.say(
                "Wins in a row: **{count}** (best {best})",
                count=stats.streak,
                best=stats.best_streak,
            ),
            pen.say("Daily deals in a row: **{count}**", count=daily_streak),
            _own_rating(pen, rating),
        ),
        row(
            button(pen.say("Past games"), Do.HISTORY.of(0, 0)),
            button(pen.say("Leaderboard"), Do.LEADERBOARD.of(0)),
        ),
        accent=GOLD,
    )


def leaderboard(
    pen: Pen,
    ratings: Sequence[Rating],
    own: Rating | None,
    *,
    hidden: bool,
    skipped: int,
    page: int,
    more: bool,
) -> Screen:
    lines = [
        pen.plural(
            "{place} {name} **{rating}** · {n} game",
            "{place} {name} **{rating}** · {n} games",
            rating.games,
            place=MEDALS[place] if place < 3 else f"{place + 1}\\.",
            name=escape(rating.name),
            rating=rating.points,
        )
        for place, rating in enumerate(ratings, skipped)
    ]
    empty = pen.say("Nobody is ranked yet. One rated game with two people puts them here.")
    # Translators: the leaderboards.
    hide = pen.say("Show me on the boards") if hidden else pen.say("Keep me off the boards")
    return screen(
        text(heading(pen.say("Leaderboard")), *(lines or [empty])),
        text(_own_rating(pen, own)),
        row(*paging(pen, Do.LEADERBOARD, page, more), button(hide, Do.HIDE.of(int(not hidden)))),
        accent=GOLD,
    )


def _own_rating(pen: Pen, rating: Rating | None) -> str | None:
    return pen.say("Your rating: **{rating}**", rating=rating.points) if rating else None
