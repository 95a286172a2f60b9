from io import BytesIO

import pytest
from PIL import Image, ImageColor

from bot.art import card_face
from bot.art.cards import COLOURS
from engine.cards import FACES


def luminance(colour):
    """As WCAG defines it."""
    channels = [value / 255 for value in ImageColor.getrgb(colour)]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_all_ninety_faces_differ_and_are_valid_emoji():
    faces = {card_face(card) for card in FACES.values()}
    assert len(faces) == 90
    for png in faces:
        image = Image.open(BytesIO(png))
        assert (image.format, image.size) == ("PNG", (128, 128))
        assert len(png) < 256 * 1024


def test_the_number_in_play_has_most_of_the_face_and_the_other_a_corner():
    for card in FACES.values():
        image = Image.open(BytesIO(card_face(card)))
        assert image.getpixel((1, 64))[3] == image.getpixel((126, 64))[3] == 0
        counted = image.crop((8, 8, 120, 72)).convert("RGB").getcolors(2**16)
        commonest = {colour for _, colour in sorted(counted)[-2:]}
        assert commonest == set(map(ImageColor.getrgb, COLOURS[card.up]))


def test_the_corner_depends_on_the_other_number_alone():
    corners = {
        (card.down, Image.open(BytesIO(card_face(card))).crop((80, 84, 120, 120)).tobytes())
        for card in FACES.values()
    }
    assert len(corners) == len({pixels for _, pixels in corners}) == 10


@pytest.mark.parametrize("number", COLOURS)
def test_a_number_is_legible_and_differs_from_the_next_without_colour_vision(number):
    colour, ink = COLOURS[number]
    assert contrast(colour, ink) >= 4.5
    assert contrast(colour, COLOURS[number % 10 + 1][0]) >= 2
