"""What fits across a phone that is 390 pixels wide. A row that wraps would move the rest."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

WIDTH = 264  # inside a container
FACE = 20
_BUTTON_PADDING = 24
_BUTTON_GAP = 8

# Of a label's characters, rounded up. Any other is about as wide as a digit.
_LETTERS = {
    **dict.fromkeys(" ·,ijl", 4.0),
    **dict.fromkeys("[]", 4.8),
    **dict.fromkeys("frt₀₁₂₃₄₅₆₇₈₉", 5.7),
    **dict.fromkeys("&wæø", 11.2),
    "m": 13.3,
}
_ANY_LETTER = 8.3


@lru_cache(maxsize=4096)
def button_width(label: str) -> float:
    return _BUTTON_PADDING + sum(_LETTERS.get(letter, _ANY_LETTER) for letter in label)


def fits_three_abreast(label: str) -> bool:
    return 3 * button_width(label) + 2 * _BUTTON_GAP <= WIDTH


def one_row(labels: Iterable[str]) -> Iterator[str]:
    """As many of the first labels as fit side by side, and always one."""
    used = 0.0
    for label in labels:
        if used and used + button_width(label) > WIDTH:
            return
        used += button_width(label) + _BUTTON_GAP
        yield label
