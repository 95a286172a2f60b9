"""A person's statistics."""

from collections.abc import Sequence

from bot.language import N_
from bot.model import Board, LevelRecord, Rating, Stats, Trend
from bot.screens import actions
from bot.screens.figures import signed
from bot.screens.formatter import Formatter
from bot.screens.home import home_button
from bot.screens.labels import LEVEL_NAMES
from bot.screens.layout import GOLD, Screen, button, heading, notice, row, rule, screen, small, text
from bot.screens.leaderboard import own_place, own_rating, what_a_rating_is


def statistics(
    fmt: Formatter,
    stats: Stats | None,
    rating: Rating | None,
    board: Board,
    daily_streak: int,
    records: Sequence[LevelRecord],
    trend: Trend | None,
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
        ),
        rule() if records or trend else None,
        text(*(_record(fmt, record) for record in records), *(_trend(fmt, trend) if trend else ())),
        rule() if rating else None,
        text(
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


def _record(fmt: Formatter, record: LevelRecord) -> str:
    return fmt.say(
        "Wins against {level}: **{count}** of {games}",
        level=fmt.say(LEVEL_NAMES[record.level]),
        count=record.wins,
        games=record.games,
    )


def _trend(fmt: Formatter, trend: Trend) -> list[str]:
    lately = fmt.tenths(trend.lately)
    lines = [
        fmt.say("Points given up to the expert's choices: **{points}** a round", points=lately)
    ]
    if trend.before is None:
        return lines
    before = fmt.tenths(trend.before)
    sentence = (
        N_("📈 That is better than the {before} before.")
        if trend.lately < trend.before
        else N_("📉 That is more than the {before} before.")
    )
    return [
        *lines,
        fmt.say("That is the same as before.")
        if before == lately
        else fmt.say(sentence, before=before),
        small(
            fmt.say("Your last {count} games, against as many before", count=trend.games)
            if trend.games > 1
            else fmt.say("Your last game, against the one before")
        ),
    ]
