"""People's names: short enough for a phone, and different from each other."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, count, takewhile

import regex

from bot.screens.escaping import inert

WIDTH = 14  # in narrow letters, so that a seat's line fits a phone
_HEAD = 4  # what is kept of a beginning that several names share

# Control and direction marks could break or reverse the line around a name, and fillers are blank.
# The joiners and tags inside an emoji stay.
_UNWANTED = regex.compile(
    r"(?V1)[[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\u115f\u1160\u2800\u3164\uffa0]--[\u200c\u200d\U000e0020-\U000e007f]]"
)
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")


def clean(name: str) -> str:
    """Empty if nothing of it can be seen."""
    cleaned = " ".join(_UNWANTED.sub("", name).split())
    return cleaned if _look(cleaned).strip() else ""


def distinct(names: Sequence[str], reserved: Collection[str] = ()) -> list[str]:
    """A label for each of the `clean` names. None reads like another, or like a `reserved` one."""
    letters = [regex.findall(r"\X", name) for name in names]
    short = [_shorten(name, WIDTH) for name in letters]
    taken = reserved_looks = {_look(name) for name in reserved}
    labels = []
    for name, label in zip(letters, short, strict=True):
        alike = [
            other for other, cut in zip(letters, short, strict=True) if _look(cut) == _look(label)
        ]
        base = label = _from_difference(name, alike) if len(alike) > 1 else label
        if _look(label) in reserved_looks:
            base = label = f"👤{label}"
        for number in count(2):
            if _look(label) not in taken:
                break
            label = f"{base} ({number})"
        taken = taken | {_look(label)}
        labels.append(label)
    return labels


def as_text(label: str) -> str:
    """Inert, and with a right-to-left name kept from reordering the line around it."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in label):
        label = f"\u2068{label}\u2069"
    return inert(label)


def for_menu(people: Iterable[str]) -> list[str]:
    """Not escaped, since a menu shows no markup."""
    return distinct([clean(name) or "?" for name in people])


def listed(people: Iterable[str]) -> list[str]:
    """The names on a leaderboard, ready for its text."""
    return [as_text(label) for label in for_menu(people)]


def _from_difference(name: list[str], alike: list[list[str]]) -> str:
    """Skip the middle of what `alike` names share, such as a clan's tag."""
    columns = zip(*alike, strict=False)
    shared = len(list(takewhile(lambda column: len(set(map(_look, column))) == 1, columns)))
    if shared <= _HEAD or all(len(other) == shared for other in alike) or _width(name) <= WIDTH:
        return _shorten(name, WIDTH)
    # From the start of the word in which they differ, if that is near.
    near = range(min(shared, len(name) - 1), max(shared - 4, _HEAD), -1)
    start = next((at for at in near if name[at - 1] == " "), near[-1] if near else shared)
    head = "".join(name[:_HEAD]).rstrip()
    return f"{head}…{_shorten(name[start:], WIDTH - _HEAD)}"


def _shorten(letters: list[str], width: int) -> str:
    fitting = sum(used <= width for used in accumulate(_width([letter]) for letter in letters))
    return "".join(letters[:fitting]) + ("…" if fitting < len(letters) else "")


def _width(letters: list[str]) -> int:
    return sum(2 if unicodedata.east_asian_width(letter[0]) in "WF" else 1 for letter in letters)


def _look(text: str) -> str:
    """The same for texts that a reader would take for the same."""
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).casefold()
