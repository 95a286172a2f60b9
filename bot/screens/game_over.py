"""A finished game: its standings, and the picture of its scores."""

from __future__ import annotations

from bot.model import Kind, Refusal, Table
from bot.screens import actions, game_text
from bot.screens.figures import total
from bot.screens.formatter import Formatter
from bot.screens.layout import (
    BLUE,
    GOLD,
    Component,
    PublicScreen,
    Screen,
    Upload,
    button,
    notice,
    picture,
    row,
    rule,
    screen,
    small,
    text,
)
from bot.screens.refusals import say_refusal
from engine import SpectatorView

BADGES = "①②③④⑤"


def final_scores(fmt: Formatter, table: Table, game: SpectatorView) -> Screen:
    return screen(
        text(*game_text.standings(fmt, table, game), small(game_text.table_name(fmt, table))),
        rule(),
        text(*game_text.last_round(fmt, table, game)),
        row(*_what_next(fmt, table)),
        accent=GOLD,
    )


def chart_message(fmt: Formatter, table: Table, game: SpectatorView, png: bytes) -> PublicScreen:
    """The picture numbers the seats; the text under it says who they are."""
    upload = Upload("scores.png", png)
    alt = [fmt.say("A chart of the scores, round by round.")]
    key = []
    for number, points in enumerate(zip(*game.round_scores, strict=True)):
        alt.append(
            fmt.say(
                "Seat {number} scores {rounds}, for a total of {total}.",
                number=number + 1,
                rounds=", ".join(map(total, points)),
                total=total(sum(points)),
            )
        )
        key.append(f"{BADGES[number]}\u00a0{fmt.name(table, number)}")
    return PublicScreen(
        screen(picture(upload, " ".join(alt)), text("\u2002".join(key)), accent=GOLD, upload=upload)
    )


def no_chart(fmt: Formatter) -> PublicScreen:
    return PublicScreen(notice(say_refusal(fmt, Refusal.NEEDS_ATTACH)))


def _what_next(fmt: Formatter, table: Table) -> list[Component]:
    if table.kind is Kind.DAILY:
        return [
            button(fmt.say("Share"), actions.ShareDaily(table.id), BLUE),
            # Translators: a leaderboard.
            button(fmt.say("Daily board"), actions.OpenDaily(table.id)),
        ]
    if table.kind is Kind.TUTORIAL:
        again = button(fmt.say("Play solo"), actions.PlaySolo(), BLUE)
    else:
        again = button(fmt.say("Rematch"), actions.Rematch(table.id), BLUE)
    return [
        again,
        button(fmt.say("Review"), actions.Review(table.id)),
        button(fmt.say("Replay"), actions.Replay(table.id)),
    ]
