"""Card faces, made to be read as emoji 22 pixels wide."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw

from bot.art.numerals import numeral, stamp
from engine import Card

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

_MARGIN = 5  # Discord sets emoji edge to edge, so the gap between cards is part of the picture
_SPLIT = 82  # where the number in play ends and the other begins


@cache
def card_face(card: Card) -> bytes:
    """A square PNG: the number in play large, and the card's other number on a band below."""
    (top, top_ink), (bottom, bottom_ink) = COLOURS[card.up], COLOURS[card.down]
    face = Image.new("RGB", (SIZE, SIZE), top)
    face.paste(bottom, (0, _SPLIT, SIZE, SIZE))
    face.paste(_DARK, (0, _SPLIT - 1, SIZE, _SPLIT + 2))
    stamp(face, numeral(str(card.up), 64, widest=98), (SIZE / 2, _SPLIT / 2), top_ink)
    stamp(face, numeral(str(card.down), 35), (SIZE / 2, (_SPLIT + SIZE) / 2 + 1), bottom_ink)
    face.putalpha(_outline())
    png = BytesIO()
    face.save(png, "PNG")
    return png.getvalue()


@cache
def _outline() -> Image.Image:
    """The card's rounded shape, drawn large and reduced because Pillow does not antialias."""
    mask = Image.new("L", (SIZE * 4, SIZE * 4))
    box = (_MARGIN * 4, 0, (SIZE - _MARGIN) * 4 - 1, SIZE * 4 - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, radius=72, fill=255)
    return mask.reduce(4)
