"""How an action travels in a `custom_id`: its name and then its fields, as in `vote:12:1`."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NewType, Self

SEPARATOR = ":"
LIST_SEPARATOR = "."
TAG = "#"  # ends the fields; what follows only tells apart two buttons that do the same

ACTIONS: dict[str, type[Action]] = {}  # by name

CustomId = NewType("CustomId", str)


class Fields:
    """Reads an id's fields from left to right. Anybody can forge them, so each is checked.

    Every method raises `ValueError` if the next field is missing or is not what it asks for.
    """

    def __init__(self, texts: list[str]) -> None:
        self._texts = texts

    @property
    def remain(self) -> bool:
        return bool(self._texts)

    def text(self) -> str:
        if not self._texts:
            raise ValueError("a field is missing")
        return self._texts.pop(0)

    def number(self, below: int = 2**63) -> int:
        return read_number(self.text(), below)

    def page(self) -> int:
        return self.number(10**6)

    def flag(self) -> bool:
        return bool(self.number(2))

    def several[T](self, read: Callable[[str], T], fewest: int, most: int) -> tuple[T, ...]:
        parts = text.split(LIST_SEPARATOR) if (text := self.text()) else []
        if not fewest <= len(parts) <= most:
            raise ValueError("too few or too many")
        return tuple(map(read, parts))


def read_number(text: str, below: int) -> int:
    number = int(text)
    if not 0 <= number < below:
        raise ValueError("out of range")
    return number


class Action:
    """What a button does. Each is a frozen dataclass whose `read` takes its fields in order.

    Buttons stay in Discord's messages for good, so a released name and its fields never change.
    """

    name: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls) and ACTIONS.setdefault(cls.name, cls) is not cls:
            raise TypeError(f"two actions are called {cls.name}")

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls()

    def encode(self) -> CustomId:
        """Fields that are None come last, and are left out."""
        texts = [_text(value) for value in vars(self).values() if value is not None]
        return CustomId(SEPARATOR.join([self.name, *texts]))

    @staticmethod
    def decode(custom_id: str, selected: Sequence[str] = ()) -> Action:
        """A menu's `selected` value ends its fields. Raises `ValueError` if this is no action."""
        name, *texts = SEPARATOR.join([custom_id.partition(TAG)[0], *selected]).split(SEPARATOR)
        if name not in ACTIONS:
            raise ValueError("no such action")
        action = ACTIONS[name].read(fields := Fields(texts))
        if fields.remain:
            raise ValueError("too many fields")
        return action


def _text(value: object) -> str:
    if type(value) is tuple:  # not a named tuple, which writes itself
        return LIST_SEPARATOR.join(map(str, value))
    return f"{value:d}" if type(value) is bool else f"{value}"
