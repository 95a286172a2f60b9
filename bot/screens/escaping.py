"""People's own text, made safe to put in a message."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

NAME_WIDTH = 14  # in narrow letters, so that a seat's line fits a phone


@lru_cache(maxsize=8192)
def escape(name: str) -> str:
    """A person's name as inert text, short enough for a phone."""
    # Control and direction marks could break or reverse the line around the name.
    letters = [c for c in name if unicodedata.category(c) not in ("Cc", "Cf", "Zl", "Zp")]
    shown, width = "", 0
    for letter in "".join(letters).strip():
        width += 2 if unicodedata.east_asian_width(letter) in "WF" else 1
        if width > NAME_WIDTH:
            shown += "…"
            break
        shown += letter
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in shown):
        shown = f"\u2068{shown}\u2069"
    return inert(shown)


def inert(words: str) -> str:
    """Escape all markup. The zero-width space also stops mentions and bare links from forming."""
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", words)
    return re.sub(r"(?<=[@:.<])(?=\S)", "\u200b", escaped)
