"""A finished try at the daily deal: the day's leaderboard, and a result to share."""

from datetime import UTC, datetime
from functools import partial

from bot.model import DAY, Board, Table
from bot.screens import actions
from bot.screens.figures import medal, signed, total
from bot.screens.formatter import Formatter
from bot.screens.layout import (
    BLUE,
    GOLD,
    PublicScreen,
    Screen,
    button,
    countdown,
    heading,
    row,
    rule,
    screen,
    small,
    text,
)
from bot.screens.leaderboard import own_place
from bot.screens.names import listed
from bot.screens.paging import paging
from engine import SpectatorView
from engine.scoring import places


def daily_leaderboard(
    fmt: Formatter,
    table: Table,
    game: SpectatorView | None,
    streak: int,
    board: Board,
    now: float,
) -> Screen:
    finished = game is not None and game.over
    page, scores = board.page, board.page.items
    lines = [
        f"{score.place}\\. {name} **{total(score.points)}** 🔥{score.games}"
        for score, name in zip(scores, listed([score.name for score in scores]), strict=True)
    ]
    next_deal = (table.day + 1) * DAY
    # Translators: Discord turns {when} into words such as "in 5 hours".
    coming = fmt.say("The next deal comes {when}.", when=countdown(next_deal))
    return screen(
        text(
            _daily_title(fmt, table),
            *(_daily_result(fmt, game, streak) if game and finished else ()),
            None if finished else fmt.say("You ended this try early, so it has no score."),
            small(coming) if now < next_deal else None,
        ),
        rule() if lines else None,
        text(fmt.say("**On this server**"), *lines, own_place(fmt, board)) if lines else None,
        row(*paging(fmt, page.number, page.more, partial(actions.DailyBoard, table.id))),
        row(button(fmt.say("Share"), actions.ShareDaily(table.id), BLUE) if finished else None),
        accent=GOLD,
    )


def shared_result(
    fmt: Formatter, table: Table, game: SpectatorView, streak: int, name: str
) -> PublicScreen:
    """Says how each round went and nothing about any card. `name` is the one used where it goes."""
    result = screen(
        text(
            _daily_title(fmt, table), f"**{listed([name])[0]}**", *_daily_result(fmt, game, streak)
        ),
        row(button(fmt.say("Play the daily deal"), actions.OpenDaily(), BLUE)),
        accent=GOLD,
    )
    return PublicScreen(result)


def _daily_title(fmt: Formatter, table: Table) -> str:
    date = datetime.fromtimestamp(table.created_at, UTC).date()
    return heading(fmt.say("Daily deal {date}", date=date))


def _daily_result(fmt: Formatter, game: SpectatorView, streak: int) -> list[str]:
    rounds = [f"{medal(places(points)[0])}{signed(points[0])}" for points in game.round_scores]
    return [
        f"{' '.join(rounds)} → 🏆**{total(game.totals[0])}**",
        fmt.plural("🔥 A streak of {n} day", "🔥 A streak of {n} days", streak),
    ]
