"""What the chart and the podium share."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

# Twice the width at which a phone shows a picture. Each brings its own background, so it looks
# the same in every theme.
WIDTH = 640
BACKGROUND, TEXT, GOLD = "#161927", "#ffffff", "#ffd23f"


def as_png(image: Image.Image) -> bytes:
    png = BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


# Shapes are drawn large and reduced, because Pillow does not antialias them.


@lru_cache
def rounded(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width * 4, height * 4))
    box = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, radius * 4, fill=255)
    return mask.reduce(4)


@lru_cache
def polygon(*corners: tuple[int, int]) -> Image.Image:
    xs, ys = zip(*corners, strict=True)
    mask = Image.new("L", (max(xs) * 4, max(ys) * 4))
    ImageDraw.Draw(mask).polygon([(x * 4, y * 4) for x, y in corners], fill=255)
    return mask.reduce(4)


def crown(scale: int = 1) -> Image.Image:
    corners = (5, 24), (0, 4), (13, 13), (22, 0), (31, 13), (44, 4), (39, 24)
    return polygon(*((x * scale, y * scale) for x, y in corners))
