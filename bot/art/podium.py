"""The podium of an event: its best three on blocks, each under their score."""

from collections.abc import Sequence

from PIL import Image

from bot.art.numerals import numeral, stamp
from bot.art.shapes import BACKGROUND, GOLD, TEXT, WIDTH, as_png, crown, rounded

_HEIGHT, _FLOOR, _BLOCK = 360, 342, 188
_CENTRES = (320, 120, 520)  # the winner stands in the middle
_BY_PLACE = {1: (210, GOLD), 2: (150, "#c9d1e6"), 3: (105, "#e0975a")}


def podium(best: Sequence[tuple[int, str]]) -> bytes:
    """A PNG of up to three places, best first, with their scores. Safe to call from any thread."""
    image = Image.new("RGB", (WIDTH, _HEIGHT), BACKGROUND)
    for x, (place, score) in zip(_CENTRES, best, strict=False):
        height, colour = _BY_PLACE[place]
        top = _FLOOR - height
        stamp(image, rounded(_BLOCK, height, 16), (x, top + height / 2), colour)
        stamp(image, numeral(str(place), 60), (x, top + 52), BACKGROUND)
        stamp(image, numeral(score, 36, widest=_BLOCK), (x, top - 32), TEXT)
        if place == 1:
            stamp(image, crown(scale=2), (x, top - 90), GOLD)
    return as_png(image)
