"""The hand panel's buttons."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from bot.model import Table
from bot.screens.actions.base import TableAction
from bot.screens.custom_id import SEPARATOR, Action, CustomId, Fields
from bot.screens.selection import ChoosingShow, Selection, read_selection
from engine import Move, Observation, parse_move


class OpenHand(TableAction):
    """Show the panel as it stands."""

    name = "hand"


class OpenOptions(TableAction):
    """Show the panel's menu of what is not a move."""

    name = "options"


class OpenGame(TableAction):
    """Show the panel in a new message."""

    name = "open"


@dataclass(frozen=True)
class OpenLog(TableAction):
    """Show a page of the log in the panel."""

    name = "log"
    page: int = 0

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.page())


@dataclass(frozen=True)
class SetPanelWords(TableAction):
    """Turn plain words on or off from the panel's menu."""

    name = "panel_words"
    on: bool

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.flag())


class TurnRef(NamedTuple):
    """The decision that a panel was drawn for. Its buttons do nothing at any other."""

    table_id: int
    seat: int
    position: int

    @classmethod
    def of(cls, table: Table, observation: Observation) -> TurnRef:
        assert observation.seat is not None
        return cls(table.id, observation.seat, table.position_in(observation))

    def __str__(self) -> str:
        return f"{self.table_id}{SEPARATOR}{self.seat}{SEPARATOR}{self.position}"

    @classmethod
    def read(cls, fields: Fields) -> TurnRef:
        return cls(fields.number(), fields.number(), fields.number())


@dataclass(frozen=True)
class Select(Action):
    """Go to another step of choosing a move."""

    name = "pick"
    at: TurnRef
    selection: Selection

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(TurnRef.read(fields), read_selection(fields))


@dataclass(frozen=True)
class TapCard(Action):
    """Tap a card of the hand. `card` counts from 1, as notation does."""

    name = "card"
    at: TurnRef
    selection: ChoosingShow
    card: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        turn, selection = TurnRef.read(fields), read_selection(fields)
        if not isinstance(selection, ChoosingShow):
            raise ValueError("no cards are offered at that step")
        return cls(turn, selection, fields.number())

    @classmethod
    def ids(cls, turn: TurnRef, selection: ChoosingShow, places: range) -> list[CustomId]:
        """For a page of cards. Encoding each apart would add a quarter to drawing a panel."""
        shared = cls(turn, selection, 0).encode().removesuffix("0")
        return [CustomId(f"{shared}{place + 1}") for place in places]


@dataclass(frozen=True)
class Play(Action):
    """Make a move. These buttons, and only these, are green."""

    name = "move"
    at: TurnRef
    move: Move

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(TurnRef.read(fields), parse_move(fields.text()))


@dataclass(frozen=True)
class Hint(Action):
    """List the expert's best moves."""

    name = "hint"
    at: TurnRef

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(TurnRef.read(fields))
