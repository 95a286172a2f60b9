"""Components V2 as plain dicts, which cost a quarter of what discord.py's view items do."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, NewType

from bot.screens.custom_id import SEPARATOR, TAG, Action, CustomId

type Component = dict[str, Any]
type Components = list[Component | None]  # None is left out of a message

# Discord's component types
_ROW = 1
_BUTTON = 2
_SELECT = 3
_USER_SELECT = 5
_ROLE_SELECT = 6
_SECTION = 9
_TEXT = 10
_GALLERY = 12
_FILE = 13
_DIVIDER = 14
_CONTAINER = 17

BLUE, GREY, GREEN, RED, _LINK = 1, 2, 3, 4, 5  # button styles; only a move is ever green

# Accents
TABLE = 0x5865F2
YOUR_TURN = 0x2DAA5F
QUIET = 0x80848E
GOLD = 0xF0B232


class Emoji(NamedTuple):
    """One of the application's own. As a string, it is how a text shows it."""

    name: str
    id: str

    def __str__(self) -> str:
        return f"<:{self.name}:{self.id}>"


class Upload(NamedTuple):
    """A file that is sent with a message."""

    name: str
    content: bytes


class Screen(NamedTuple):
    """The whole of one message."""

    components: list[Component]
    upload: Upload | None = None
    plain_text: str = ""  # makes it a classic message, whose components are rows of buttons
    pinged_role: int = 0


# Only these can be sent where others see them. Nothing that is given a hand may return one.
PublicScreen = NewType("PublicScreen", Screen)


def screen(*parts: Component | None, accent: int = TABLE, upload: Upload | None = None) -> Screen:
    """One container."""
    inside = [part for part in parts if part]
    return Screen([{"type": _CONTAINER, "accent_color": accent, "components": inside}], upload)


def stacked(upper: Screen, lower: Screen) -> Screen:
    """Both in one message. Only `lower` may have a file."""
    return Screen(upper.components + lower.components, lower.upload)


def plain_message(lines: Iterable[str | None], *buttons: Component) -> Screen:
    """For a mention. A phone's notification shows this text, and none of a layout's."""
    rows = [{"type": _ROW, "components": list(buttons)}]
    return Screen(rows, plain_text="\n".join(filter(None, lines)))


def notice(message: str, *buttons: Component | None) -> Screen:
    return screen(text(message), row(*buttons), accent=QUIET)


def text(*lines: str | None) -> Component | None:
    content = "\n".join(filter(None, lines))
    return {"type": _TEXT, "content": content} if content else None


def rule() -> Component:
    return {"type": _DIVIDER}


def space() -> Component:
    return {"type": _DIVIDER, "divider": False}


def heading(words: str) -> str:
    return f"### {words}"


def banner(words: str) -> str:
    """A larger heading."""
    return f"## {words}"


def small(*phrases: str | None) -> str:
    line = " · ".join(filter(None, phrases))
    return line and f"-# {line}"


def quote(words: str) -> str:
    return words and f"> {words}"


def button(
    label: str,
    action: Action | CustomId,
    style: int = GREY,
    *,
    emoji: Emoji | None = None,
    disabled: bool = False,
    tag: str = "",
) -> Component:
    """Discord wants each id in a message to differ, so two with one action need a `tag`."""
    encoded = action if isinstance(action, str) else action.encode()
    custom_id = f"{encoded}{TAG}{tag}" if tag else encoded
    part: Component = {"type": _BUTTON, "style": style, "custom_id": custom_id}
    if label:
        part["label"] = label
    if emoji:
        part["emoji"] = {"id": emoji.id, "name": emoji.name}
    if disabled:
        part["disabled"] = True
    return part


def choice(label: str, action: Action, chosen: bool, tag: str = "") -> Component:
    """One of a row of alternatives. The tick keeps colour from standing alone."""
    return button(f"✓ {label}" if chosen else label, action, BLUE if chosen else GREY, tag=tag)


def link(label: str, url: str) -> Component:
    return {"type": _BUTTON, "style": _LINK, "label": label, "url": url}


def menu[A: Action](
    labels: Mapping[A, str], *, chosen: A | None = None, prompt: str = ""
) -> Component:
    """The actions differ only in their last field, which is the value that Discord sends back."""
    options = []
    for action, label in labels.items():
        custom_id, _, value = action.encode().rpartition(SEPARATOR)
        options.append({"value": value, "label": label, "default": action == chosen})
    select = {"type": _SELECT, "custom_id": custom_id, "options": options}
    return {"type": _ROW, "components": [select | {"placeholder": prompt} if prompt else select]}


def whole_menu[A: Action](labels: Mapping[A, str], chosen: A, tag: int) -> Component:
    """For actions that differ in any field. Each value is all of one's fields."""
    options = [
        {
            "value": action.encode().partition(SEPARATOR)[2],
            "label": label,
            "default": action == chosen,
        }
        for action, label in labels.items()
    ]
    select = {"type": _SELECT, "custom_id": f"{chosen.name}{TAG}{tag}", "options": options}
    return {"type": _ROW, "components": [select]}


def role_menu(action: Action, chosen: int, prompt: str) -> Component:
    """Discord lists the server's roles. The chosen one's id is the action's last field."""
    custom_id = action.encode().rpartition(SEPARATOR)[0]
    select = {"type": _ROLE_SELECT, "custom_id": custom_id, "placeholder": prompt}
    default = {"default_values": [{"id": str(chosen), "type": "role"}]} if chosen else {}
    return {"type": _ROW, "components": [select | default]}


def member_menu(action: Action, prompt: str) -> Component:
    """Discord lists the server's members. The chosen one's id is the action's last field."""
    custom_id = f"{action.encode().rpartition(SEPARATOR)[0]}{TAG}member"
    return {
        "type": _ROW,
        "components": [{"type": _USER_SELECT, "custom_id": custom_id, "placeholder": prompt}],
    }


def row(*buttons: Component | None) -> Component | None:
    inside = [part for part in buttons if part]
    return {"type": _ROW, "components": inside} if inside else None


def beside(words: Component | None, accessory: Component | None) -> Component | None:
    """Text with a button on its right."""
    return {"type": _SECTION, "components": [words], "accessory": accessory} if accessory else words


def picture(upload: Upload, alt: str) -> Component:
    item = {"media": {"url": f"attachment://{upload.name}"}, "description": alt}
    return {"type": _GALLERY, "items": [item]}


def attachment(upload: Upload) -> Component:
    return {"type": _FILE, "file": {"url": f"attachment://{upload.name}"}}


def countdown(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


def date(moment: float) -> str:
    return f"<t:{int(moment)}:d>"
