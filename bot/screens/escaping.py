"""People's own text, made safe to put in a message."""

import re


def inert(words: str) -> str:
    """Escape all markup. The zero-width space also stops mentions and bare links from forming."""
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", words)
    return re.sub(r"(?<=[@:.<])(?=\S)", "\u200b", escaped)
