from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import groupby

import pytest
from PIL import Image, ImageColor

from bot.art import score_chart
from bot.art.chart import GAIN, GOLD, LOSS, WIDTH
from bot.art.numerals import numeral


def stripes(round_scores, colour, width=40):
    """The height of each band of the chart that has a solid run of `colour`, from the top."""
    image = Image.open(BytesIO(score_chart(round_scores)))
    run = bytes(ImageColor.getrgb(colour)) * width
    lines = (run in image.crop((0, y, WIDTH, y + 1)).tobytes() for y in range(image.height))
    return [len(list(band)) for found, band in groupby(lines) if found]


@pytest.mark.parametrize(
    ("round_scores", "winners"),
    [
        ([[9, -4], [-2, 15]], 1),
        ([[0, 0], [0, 0]], 2),
        ([[-3, -9, -1], [-4, -2, -6], [-1, -1, -1]], 2),
        ([[40, -18, 3, 0, 7]] * 5, 1),
    ],
)
def test_every_winner_and_nobody_else_is_marked(round_scores, winners):
    assert len(stripes(round_scores, GOLD, width=6)) == winners


def test_bars_share_a_scale_with_the_best_seat_on_top():
    scores = [[5, -5, 15]]
    tall, short = stripes(scores, GAIN)
    assert tall == pytest.approx(3 * short, abs=3)
    assert stripes(scores, LOSS) == [short]


def test_badges_are_places_so_the_order_of_the_seats_does_not_show():
    assert score_chart([[1, 2, 3]]) == score_chart([[3, 1, 2]])


def test_a_wide_number_is_condensed_to_its_place():
    assert numeral("-100", 42).width > numeral("-100", 42, widest=92).width == 92


def test_threads_draw_the_same_pictures():
    games = [[[n, -n, 7]] * 3 for n in range(12)]
    numeral.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        drawn = list(pool.map(score_chart, games))
    numeral.cache_clear()
    assert drawn == [score_chart(game) for game in games]


@pytest.mark.parametrize("round_scores", [[], [[]], [[1, 2], [3]]])
def test_incomplete_scores_are_refused(round_scores):
    with pytest.raises(ValueError, match="a score for every seat"):
        score_chart(round_scores)
