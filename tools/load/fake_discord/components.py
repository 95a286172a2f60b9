"""Discord's limits on a Components V2 layout.

SimCord's validator is more thorough, but copies the tree and would be the largest cost of a
run. The tests hold this one to SimCord's verdicts.
"""

from tools.load.fake_discord.errors import InvalidBodyError, Json

ROW, BUTTON, SELECT, SECTION, TEXT, GALLERY, CONTAINER = 1, 2, 3, 9, 10, 12, 17
_THUMBNAIL, _FILE, _SEPARATOR = 11, 13, 14
_LINK_STYLE = 5
_BLOCKS = {ROW, SECTION, TEXT, GALLERY, _FILE, _SEPARATOR}
_MENUS = {SELECT, 5, 6, 7, 8}
# By parent: what it may hold, and how many.
_CHILDREN = {
    None: (_BLOCKS | {CONTAINER}, 40),
    CONTAINER: (_BLOCKS, 39),
    ROW: (_MENUS | {BUTTON}, 5),
    SECTION: ({TEXT}, 3),
}


def accept(layout: list[Json]) -> list[Json]:
    """Check `layout`, number its components as Discord does, and return them in order."""
    flat: list[Json] = []
    _flatten(None, layout, flat)
    _require(len(flat) <= 40, "more than 40 components")
    characters = 0
    custom_ids = []
    for number, component in enumerate(flat, 1):
        component.setdefault("id", number)
        kind = component["type"]
        if kind == BUTTON:
            _require(len(component.get("label") or "") <= 80, "a label over 80 characters")
            _require(component.get("label") or component.get("emoji"), "a blank button")
            if component["style"] != _LINK_STYLE:
                custom_ids.append(component.get("custom_id", ""))
        elif kind == TEXT:
            _require(component["content"], "an empty text")
            characters += len(component["content"])
        elif kind in _MENUS:
            custom_ids.append(component.get("custom_id", ""))
            _require(kind != SELECT or 1 <= len(component["options"]) <= 25, "not 1 to 25 options")
        elif kind == GALLERY:
            _require(1 <= len(component["items"]) <= 10, "not 1 to 10 pictures")
    _require(characters <= 4000, "more than 4,000 characters of text")
    _require(all(0 < len(each) <= 100 for each in custom_ids), "a custom_id not 1 to 100 long")
    _require(len(set(custom_ids)) == len(custom_ids), "a repeated custom_id")
    return flat


def accept_classic(rows: list[Json]) -> list[Json]:
    """The same for a message without the Components V2 flag."""
    _require(len(rows) <= 5, "more than five rows")
    _require(all(row["type"] == ROW for row in rows), "a layout without the Components V2 flag")
    return accept(rows) if rows else []


def _flatten(parent: int | None, children: list[Json], flat: list[Json]) -> None:
    allowed, most = _CHILDREN[parent]
    _require(1 <= len(children) <= most, "too few or too many components in one parent")
    for child in children:
        kind = child["type"]
        _require(kind in allowed, "a component in the wrong parent")
        flat.append(child)
        if kind in _CHILDREN:
            _flatten(kind, child["components"], flat)
        if kind == SECTION:
            accessory = child.get("accessory", {})
            _require(accessory.get("type") in (BUTTON, _THUMBNAIL), "a section's accessory")
            flat.append(accessory)
        elif kind in _MENUS:
            _require(len(children) == 1, "a menu that shares its row")


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise InvalidBodyError(fault)
