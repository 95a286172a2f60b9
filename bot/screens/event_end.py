"""An event's podium, and its standings as a file for a spreadsheet."""

import csv
import re
from collections.abc import Sequence
from io import StringIO

from bot.model import Event, Refusal, Standing
from bot.screens import event_text
from bot.screens.event import LINES_A_PAGE, export_button, standings_button
from bot.screens.formatter import Formatter
from bot.screens.layout import (
    GOLD,
    PublicScreen,
    Screen,
    Upload,
    attachment,
    banner,
    picture,
    row,
    screen,
    small,
    text,
)
from bot.screens.names import clean
from bot.screens.refusals import say_refusal


def podium_screen(
    fmt: Formatter, event: Event, standings: Sequence[Standing], png: bytes | None
) -> PublicScreen:
    best = [line for line in standings[:LINES_A_PAGE] if line.place <= 3]
    winners = event_text.names(fmt, event, [line.entrant for line in best if line.place == 1])
    title = fmt.say("{name} is the champion!", name=winners[0])
    if len(winners) > 1:
        title = fmt.say("A shared win: {names}", names=fmt.listed(winners))
    upload = None if png is None else Upload("podium.png", png)
    return PublicScreen(
        screen(
            text(banner(f"🏆 {title}")),
            picture(upload, fmt.say("A podium with the three best scores.")) if upload else None,
            text(
                *event_text.standing_lines(fmt, event, best),
                None if upload else small(say_refusal(fmt, Refusal.NEEDS_ATTACH)),
            ),
            row(standings_button(fmt, event.id), export_button(fmt, event)),
            accent=GOLD,
            upload=upload,
        )
    )


def exported_standings(fmt: Formatter, event: Event, standings: Sequence[Standing]) -> Screen:
    upload = Upload("scout-standings.csv", _as_csv(fmt, event, standings))
    return screen(
        text(fmt.say("Here are the standings, for a spreadsheet.")),
        attachment(upload),
        upload=upload,
    )


def _as_csv(fmt: Formatter, event: Event, standings: Sequence[Standing]) -> bytes:
    """Where the decimal mark is a comma, spreadsheets expect semicolons between cells."""

    def number(value: float | None) -> str:
        return "" if value is None else fmt.decimal(f"{round(value, 4):zg}")

    games, file = range(1, event.game + 1), StringIO()
    writer = csv.writer(file, delimiter=";" if "," in number(0.5) else ",")
    titles = [fmt.say("Place"), fmt.say("Name"), fmt.say("Score"), fmt.say("Mean lead")]
    writer.writerow([*titles, *(fmt.say("Game {number}", number=game) for game in games)])
    for line in standings:
        name = _text_cell(event_text.plain_name(fmt, event.entrants[line.entrant].person))
        figures = line.score, line.lead, *map(line.by_game.get, games)
        writer.writerow([line.place, name, *map(number, figures)])
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses the encoding


def _text_cell(name: str) -> str:
    """An apostrophe keeps it from being a formula or a number, however cells are split."""
    return re.sub(r"(?:^|(?<=[,;]))(?=[\s\"]*[-+=@\d＝＋－＠])", "'", clean(name))
