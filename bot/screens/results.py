"""A finished game: its standings, its picture, and the daily deal's result to share."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.model import DAY, DailyScore, Kind, PublicTable
from bot.screens import state
from bot.screens.actions import Do
from bot.screens.layout import (
    BLUE,
    GOLD,
    Part,
    Screen,
    Upload,
    button,
    countdown,
    heading,
    picture,
    row,
    rule,
    screen,
    small,
    text,
)
from bot.screens.pen import Pen, escape, signed, total
from engine import Observation

BADGES = "①②③④⑤"


def final(pen: Pen, table: PublicTable, seen: Observation) -> Screen:
    return screen(
        text(*state.standings(pen, table, seen), small(state.table_name(pen, table))),
        rule(),
        text(*state.last_round(pen, table, seen)),
        row(*_what_next(pen, table)),
        accent=GOLD,
    )


def chart(pen: Pen, table: PublicTable, seen: Observation, png: bytes) -> Screen:
    """The picture numbers the seats; the text under it says who they are."""
    upload = Upload("scores.png", png)
    alt = [pen.say("A chart of the scores, round by round.")]
    key = []
    for number, points in enumerate(zip(*seen.round_scores, strict=True)):
        alt.append(
            pen.say(
                "Seat {number} scores {rounds}, for a total of {total}.",
                number=number + 1,
                rounds=", ".join(map(total, points)),
                total=total(sum(points)),
            )
        )
        key.append(f"{BADGES[number]}\u00a0{pen.name(table, number)}")
    return screen(
        picture(upload, " ".join(alt)), text("\u2002".join(key)), accent=GOLD, upload=upload
    )


def daily_board(
    pen: Pen,
    table: PublicTable,
    seen: Observation | None,
    streak: int,
    scores: Sequence[DailyScore],
) -> Screen:
    finished = seen is not None and seen.over
    lines = [
        f"{sum(other.points > score.points for other in scores) + 1}\\. {escape(score.name)} "
        f"**{total(score.points)}** 🔥{score.streak}"
        for score in scores
    ]
    return screen(
        text(
            _daily_title(pen, table),
            *(_daily_result(pen, seen, streak) if seen and finished else ()),
            None if finished else pen.say("You ended today's try early, so it has no score."),
            # Translators: Discord turns {when} into words such as "in 5 hours".
            small(pen.say("The next deal comes {when}.", when=countdown((table.day + 1) * DAY))),
        ),
        rule() if lines else None,
        text(pen.say("**Today on this server**"), *lines) if lines else None,
        row(button(pen.say("Share"), Do.SHARE.of(table.id), BLUE) if finished else None),
        accent=GOLD,
    )


def shared(pen: Pen, table: PublicTable, seen: Observation, streak: int) -> Screen:
    """Says how each round went and nothing about any card."""
    return screen(
        text(
            _daily_title(pen, table), f"**{pen.name(table, 0)}**", *_daily_result(pen, seen, streak)
        ),
        row(button(pen.say("Play the daily deal"), Do.DAILY.of(), BLUE)),
        accent=GOLD,
    )


def _daily_title(pen: Pen, table: PublicTable) -> str:
    date = datetime.fromtimestamp(table.created_at, UTC).date()
    return heading(pen.say("Daily deal {date}", date=date))


def _daily_result(pen: Pen, seen: Observation, streak: int) -> list[str]:
    def medal(points: Sequence[int]) -> str:
        return state.MEDALS[sum(other > points[0] for other in points)]

    rounds = [f"{medal(points)}{signed(points[0])}" for points in seen.round_scores]
    return [
        f"{' '.join(rounds)} → 🏆**{total(seen.totals[0])}**",
        pen.plural("🔥 A streak of {n} day", "🔥 A streak of {n} days", streak),
    ]


def _what_next(pen: Pen, table: PublicTable) -> list[Part]:
    if table.kind is Kind.DAILY:
        return [
            button(pen.say("Share"), Do.SHARE.of(table.id), BLUE),
            # Translators: a leaderboard.
            button(pen.say("Today's board"), Do.DAILY.of(table.id)),
        ]
    if table.kind is Kind.TUTORIAL:
        again = button(pen.say("Play solo"), Do.SOLO.of(), BLUE)
    else:
        again = button(pen.say("Rematch"), Do.REMATCH.of(table.id), BLUE)
    return [
        again,
        button(pen.say("Review"), Do.REVIEW.of(table.id)),
        button(pen.say("Replay"), Do.REPLAY.of(table.id)),
    ]
