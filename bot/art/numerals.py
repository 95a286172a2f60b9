"""Bold numerals, drawn once per size and then stamped."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

_OVERSAMPLE = 4


def stamp(image: Image.Image, mask: Image.Image, centre: tuple[float, float], colour: str) -> None:
    """Paint `colour` through `mask`, centred on a point."""
    x, y = centre
    image.paste(colour, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)


@lru_cache(maxsize=1024)
def numeral(text: str, height: int, widest: int = 10_000) -> Image.Image:
    """A mask of a whole number with digits `height` pixels tall, condensed to fit `widest`.

    The font is Aileron (CC0), which ships inside Pillow. It has one weight, so a stroke makes it
    bold. Every call loads its own font, since FreeType's faces are not thread-safe.
    """
    size = height * _OVERSAMPLE
    font = ImageFont.load_default(size * 1.25)
    stroke = round(size * 0.036)
    sheet = Image.new("L", (size * (len(text) + 1), size * 2))
    draw = ImageDraw.Draw(sheet)
    x = 0
    for character in text:
        # Glyphs are spaced by their ink: the font's own spacing leaves a hole in "10".
        glyph = Image.new("L", (size * 2, size * 2))
        ImageDraw.Draw(glyph).text((size / 2, size / 4), character, 255, font, stroke_width=stroke)
        left, _top, right, _bottom = glyph.getbbox() or (0, 0, 0, 0)
        draw.bitmap((x - left, 0), glyph, 255)
        x += right - left + round(size * 0.1)
    ink = sheet.crop(sheet.getbbox())
    width = min(widest, round(ink.width * height / ink.height))
    return ink.resize((width, height), Image.Resampling.LANCZOS)
