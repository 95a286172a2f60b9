"""The chart of a finished game: a row per seat, best first, with a bar per round and the total."""

from collections.abc import Sequence

from PIL import Image

from bot.art.numerals import numeral, stamp
from bot.art.shapes import BACKGROUND, GOLD, TEXT, WIDTH, as_png, crown, polygon, rounded
from engine.scoring import places

_PAD, _HEADER, _ROW, _GAP = 14, 52, 100, 8
_ROUNDS_LEFT, _ROUNDS_RIGHT = 108, 496
_BADGE_X, _TOTAL_X, _TOTAL_WIDTH = 62, 560, 108
_BAR = 48  # the height that a row's bars share, from the game's worst round to its best

_PANEL, _WINNER_PANEL = "#252a40", "#453a1c"
_MUTED, _RULE = "#a3abcc", "#596187"
GAIN, LOSS = "#62c6ff", "#ff8a5c"


def score_chart(round_scores: Sequence[Sequence[int]]) -> bytes:
    """A PNG of each round's points by seat. Badges are the places, and winners are crowned.

    Colour only repeats what signs, bars and the crown already say. Safe to call from any thread.
    """
    if not round_scores or not round_scores[0] or len(set(map(len, round_scores))) > 1:
        raise ValueError("a chart needs at least one round, with a score for every seat in each")
    by_seat = list(zip(*round_scores, strict=True))
    totals = [sum(points) for points in by_seat]
    span = min(0, *map(min, by_seat)), max(1, *map(max, by_seat))
    step = (_ROUNDS_RIGHT - _ROUNDS_LEFT) / len(round_scores)
    columns = [round(_ROUNDS_LEFT + step * (index + 0.5)) for index in range(len(round_scores))]

    height = _HEADER + len(by_seat) * (_ROW + _GAP) - _GAP + _PAD
    image = Image.new("RGB", (WIDTH, height), BACKGROUND)
    for number, x in enumerate(columns, 1):
        stamp(image, numeral(str(number), 18), (x, _HEADER / 2 + 2), _MUTED)
    stamp(image, _sigma(), (_TOTAL_X, _HEADER / 2 + 2), _MUTED)

    for row, seat in enumerate(sorted(range(len(totals)), key=lambda seat: -totals[seat])):
        top = _HEADER + row * (_ROW + _GAP)
        _draw_seat(image, top, places(totals)[seat], totals[seat])
        for x, points in zip(columns, by_seat[seat], strict=True):
            _draw_round(image, (x, top), round(step * 0.32), points, span)

    return as_png(image)


def _draw_seat(image: Image.Image, top: int, place: int, total: int) -> None:
    middle, won = top + _ROW / 2, place == 1
    panel = rounded(WIDTH - 2 * _PAD, _ROW, 18)
    stamp(image, panel, (WIDTH / 2, middle), _WINNER_PANEL if won else _PANEL)
    badge = (_BADGE_X, middle + (14 if won else 0))
    stamp(image, rounded(56, 56, 28), badge, GOLD if won else TEXT)
    stamp(image, numeral(str(place), 30), badge, BACKGROUND)
    if won:
        stamp(image, crown(), (_BADGE_X, top + 21), GOLD)
        stamp(image, rounded(_TOTAL_WIDTH, _ROW - 24, 12), (_TOTAL_X, middle), GOLD)
    digits = numeral(str(total), 42, widest=_TOTAL_WIDTH - 16)
    stamp(image, digits, (_TOTAL_X, middle), BACKGROUND if won else TEXT)


def _draw_round(
    image: Image.Image, at: tuple[int, int], reach: int, points: int, span: tuple[int, int]
) -> None:
    """The points, above a bar that rises or hangs from a zero line. All bars share one scale."""
    (x, top), (lowest, highest) = at, span
    scale = _BAR / (highest - lowest)
    zero = top + 44 + round(highest * scale)
    end = zero - round(points * scale)
    colour = LOSS if points < 0 else GAIN
    image.paste(_RULE, (x - reach - 8, zero - 1, x + reach + 8, zero + 1))
    image.paste(colour, (x - reach, min(zero, end), x + reach, max(zero, end)))
    digits = numeral(str(points), 27, widest=68)
    stamp(image, digits, (x, top + 24), LOSS if points < 0 else TEXT)


def _sigma() -> Image.Image:
    upper = (0, 4), (0, 0), (18, 0), (18, 4), (6, 4), (13, 11)
    return polygon(*upper, *((x, 22 - y) for x, y in reversed(upper)), (7, 11))
