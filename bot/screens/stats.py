"""A person's statistics."""

from __future__ import annotations

from bot.model import Board, Rating, Stats
from bot.screens import actions
from bot.screens.figures import signed
from bot.screens.formatter import Formatter
from bot.screens.home import home_button
from bot.screens.layout import GOLD, Screen, button, heading, notice, row, screen, small, text
from bot.screens.leaderboard import own_place, own_rating, what_a_rating_is


def statistics(
    fmt: Formatter, stats: Stats | None, rating: Rating | None, board: Board, daily_streak: int
) -> Screen:
    if stats is None:
        none_yet = fmt.say("No finished games yet. `/scout solo` starts one at once.")
        return notice(
            "\n".join(filter(None, (none_yet, own_rating(fmt, rating)))), home_button(fmt)
        )
    return screen(
        text(
            heading(fmt.say("Your statistics")),
            small(fmt.say("From the games that you finished here, solo and daily ones included.")),
            fmt.say("Games: **{count}**", count=stats.games),
            fmt.say(
                "Wins: **{count}** ({percent}%)",
                count=stats.wins,
                percent=round(100 * stats.wins / stats.games),
            ),
            fmt.say(
                "Points per round: **{points}**",
                points=fmt.decimal(signed(stats.points / stats.rounds, 1)),
            ),
            fmt.say("Best round: **{points}**", points=signed(stats.best_round)),
            fmt.say(
                "You emptied your hand or went unbeaten in **{count}** of {rounds} rounds",
                count=stats.rounds_ended,
                rounds=stats.rounds,
            ),
            fmt.say(
                "Wins in a row: **{count}** (best {best})",
                count=stats.streak,
                best=stats.best_streak,
            ),
            fmt.say("Daily deals in a row: **{count}**", count=daily_streak),
            own_rating(fmt, rating),
            own_place(fmt, board),
            what_a_rating_is(fmt) if rating else None,
        ),
        row(
            button(fmt.say("Past games"), actions.History(in_channel=False)),
            button(fmt.say("Leaderboard"), actions.Leaderboard()),
            home_button(fmt),
        ),
        accent=GOLD,
    )
