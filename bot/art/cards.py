"""Card faces, made to be read as emoji 22 pixels wide."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw

from bot.art.numerals import numeral, stamp
from engine.cards import HIGHEST, Card

SIZE = 128

_DARK, _LIGHT = "#14161f", "#ffffff"
# Each number's colour, and the ink that reads on it. Odd numbers are deep and even ones bright,
# so the neighbours in a run differ in lightness as well as in hue.
COLOURS = {
    1: ("#4f55d8", _LIGHT),
    2: ("#62c6ff", _DARK),
    3: ("#04788f", _LIGHT),
    4: ("#a5e04a", _DARK),
    5: ("#2f7d1c", _LIGHT),
    6: ("#ffdd3c", _DARK),
    7: ("#d42a35", _LIGHT),
    8: ("#ffa149", _DARK),
    9: ("#9638cf", _LIGHT),
    10: ("#ffa6d4", _DARK),
}

_MARGIN = 3  # Discord sets emoji edge to edge, so the gap between cards is part of the picture
_CORNER = 74  # where the corner with the other number begins


@cache
def card_face(card: Card) -> bytes:
    """A square PNG in the colour of the number in play, with the other number in a dark corner."""
    colour, ink = COLOURS[card.up]
    face = Image.new("RGB", (SIZE, SIZE), colour)
    face.paste(_DARK, (0, 0), _rounded((_CORNER, _CORNER, 2 * SIZE, 2 * SIZE)))
    # A 10 is too wide to stand beside the corner, so it stands above it.
    height, centre = (64, (59, 40)) if card.up == HIGHEST else (82, (47, 53))
    stamp(face, numeral(str(card.up), height, widest=96), centre, ink)
    stamp(face, numeral(str(card.down), 36, widest=40), (100, 102), _LIGHT)
    face.putalpha(_rounded((_MARGIN, 0, SIZE - _MARGIN, SIZE)))
    png = BytesIO()
    face.save(png, "PNG")
    return png.getvalue()


@cache
def _rounded(box: tuple[int, int, int, int]) -> Image.Image:
    """A mask, drawn large and reduced because Pillow does not antialias."""
    mask = Image.new("L", (SIZE * 4, SIZE * 4))
    ImageDraw.Draw(mask).rounded_rectangle([4 * edge for edge in box], radius=80, fill=255)
    return mask.reduce(4)
