"""Reading the fields of a button's id, which anybody can forge, by its handler's annotations."""

from __future__ import annotations

import inspect
from collections.abc import Awaitable, Callable, Sequence
from functools import cache
from typing import Any, NewType, get_args, get_type_hints

from bot.model import MOST_SEATS
from bot.screens.pen import LEVEL_NAMES
from bot.screens.selection import Selection
from bot.tables.past import REVIEWED
from engine import Move, parse_move

Handler = Callable[..., Awaitable[None]]

Level = NewType("Level", str)
Levels = NewType("Levels", tuple[str, ...])
Page = NewType("Page", int)
Turns = NewType("Turns", tuple[int, ...])  # the moves that a review picked out

FIRST = Page(0)


def read_fields(handler: Handler, fields: Sequence[str]) -> list[Any]:
    """The handler's arguments after the request. Raises `ValueError` if `fields` are not those."""
    readers, required = _readers(handler)
    given = readers[: max(len(fields), required)]
    return [read(field) for read, field in zip(given, fields, strict=True)]


@cache
def _readers(handler: Handler) -> tuple[list[Callable[[str], Any]], int]:
    _, *parameters = inspect.signature(handler).parameters.values()
    hints = get_type_hints(handler)
    readers = []
    for parameter in parameters:
        kind, *_ = get_args(hints[parameter.name]) or [hints[parameter.name]]  # X | None is X
        readers.append(_READERS.get(kind, kind))
    return readers, sum(parameter.default is parameter.empty for parameter in parameters)


def _number(field: str, below: int = 2**63) -> int:
    number = int(field)
    if not 0 <= number < below:
        raise ValueError("out of range")
    return number


def _level(field: str) -> str:
    if field not in LEVEL_NAMES:
        raise ValueError("not a level")
    return field


def _several(field: str, read: Callable[[str], Any], fewest: int, most: int) -> tuple[Any, ...]:
    parts = field.split(".") if field else []
    if not fewest <= len(parts) <= most:
        raise ValueError("too few or too many")
    return tuple(map(read, parts))


_READERS: dict[object, Callable[[str], Any]] = {
    int: _number,
    bool: lambda field: bool(_number(field, 2)),
    Page: lambda field: _number(field, 10**6),
    Level: _level,
    Levels: lambda field: _several(field, _level, 0, MOST_SEATS - 1),
    Turns: lambda field: _several(field, lambda turn: _number(turn, 10**4), 1, REVIEWED),
    Selection: lambda field: Selection(*_several(field, lambda part: _number(part, 100), 6, 6)),
    Move: parse_move,
}
