"""Components V2 as plain dicts, which cost a quarter of what discord.py's view items do."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

Part = dict[str, Any]

BLUE, GREY, GREEN, RED = 1, 2, 3, 4  # button styles; only a move is ever green

# Accents
TABLE = 0x5865F2
YOUR_TURN = 0x2DAA5F
QUIET = 0x80848E
GOLD = 0xF0B232


class Upload(NamedTuple):
    name: str
    content: bytes


class Screen(NamedTuple):
    parts: list[Part]
    upload: Upload | None = None


def screen(*parts: Part | None, accent: int = TABLE, upload: Upload | None = None) -> Screen:
    """One container. Parts that are None are left out, here and below."""
    inside = [part for part in parts if part]
    return Screen([{"type": 17, "accent_color": accent, "components": inside}], upload)


def notice(message: str, *buttons: Part | None) -> Screen:
    return screen(text(message), row(*buttons), accent=QUIET)


def text(*lines: str | None) -> Part | None:
    content = "\n".join(filter(None, lines))
    return {"type": 10, "content": content} if content else None


def rule() -> Part:
    return {"type": 14}


def space() -> Part:
    return {"type": 14, "divider": False}


def heading(words: str) -> str:
    return f"### {words}"


def small(*phrases: str | None) -> str:
    line = " · ".join(filter(None, phrases))
    return line and f"-# {line}"


def quote(words: str) -> str:
    return words and f"> {words}"


def button(label: str, custom_id: str, style: int = GREY, *, disabled: bool = False) -> Part:
    part: Part = {"type": 2, "style": style, "label": label, "custom_id": custom_id}
    if disabled:
        part["disabled"] = True
    return part


def choice(label: str, custom_id: str, chosen: bool) -> Part:
    """One of a row of alternatives. The tick keeps colour from standing alone."""
    return button(f"✓ {label}", custom_id, BLUE) if chosen else button(label, custom_id)


def link(label: str, url: str) -> Part:
    return {"type": 2, "style": 5, "label": label, "url": url}


def menu(custom_id: str, labels: dict[str, str], *, chosen: str = "", prompt: str = "") -> Part:
    options = [
        {"value": value, "label": label, "default": value == chosen}
        for value, label in labels.items()
    ]
    select = {"type": 3, "custom_id": custom_id, "options": options}
    return {"type": 1, "components": [select | {"placeholder": prompt} if prompt else select]}


def row(*buttons: Part | None) -> Part | None:
    inside = [part for part in buttons if part]
    return {"type": 1, "components": inside} if inside else None


def rows(buttons: Sequence[Part], width: int) -> Iterable[Part | None]:
    return (row(*buttons[start : start + width]) for start in range(0, len(buttons), width))


def beside(words: Part | None, accessory: Part | None) -> Part | None:
    """Text with a button on its right."""
    return {"type": 9, "components": [words], "accessory": accessory} if accessory else words


def picture(upload: Upload, alt: str) -> Part:
    item = {"media": {"url": f"attachment://{upload.name}"}, "description": alt}
    return {"type": 12, "items": [item]}


def attachment(upload: Upload) -> Part:
    return {"type": 13, "file": {"url": f"attachment://{upload.name}"}}


def countdown(moment: float) -> str:
    return f"<t:{int(moment)}:R>"
