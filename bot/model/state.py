"""A table together with its secrets."""

from dataclasses import dataclass, field, replace

from bot.model.table import Status, Table
from engine import Game, Observation, SpectatorView


@dataclass(frozen=True, slots=True)
class TableState:
    """Everything stored about one table. Screens get `table` and a view of the game, never this."""

    table: Table
    dealt: Game | None = field(default=None, repr=False)
    seed: int = field(default=0, repr=False)  # for the computer players

    @property
    def id(self) -> int:
        return self.table.id

    @property
    def movers(self) -> tuple[int, ...]:
        return self.table.movers

    @property
    def game(self) -> Game:
        if self.dealt is None:
            raise LookupError(f"table {self.id} has not been dealt")
        return self.dealt

    @property
    def position(self) -> int | None:
        """The decision at hand, once the cards are dealt."""
        return self.table.position_in(self.dealt) if self.dealt else None

    @property
    def people_to_move(self) -> list[int]:
        """The seats that wait for a person's own move."""
        return [number for number in self._to_move if not self.table.seats[number].automatic]

    @property
    def computers_to_move(self) -> list[int]:
        """The seats that wait for a computer player or the stand-in."""
        if self.table.paused:
            return []
        return [number for number in self._to_move if self.table.seats[number].automatic]

    def awaits(self, seat: int | None, position: int | None) -> bool:
        """Whether `seat` still faces the decision at `position`."""
        return seat in self._to_move and self.position == position

    def spectate(self) -> SpectatorView | None:
        return self.dealt.spectate() if self.dealt else None

    def observation_for(self, user: int) -> Observation | None:
        """None unless the cards are dealt and `user` holds a seat."""
        seat = self.table.seat_of(user)
        return self.dealt.observe(seat) if self.dealt and seat is not None else None

    def with_table(self, table: Table) -> TableState:
        """The same object if `table` is, which is how a step says that it changed nothing."""
        return self if table is self.table else replace(self, table=table)

    @property
    def _to_move(self) -> tuple[int, ...]:
        return self.game.to_move if self.table.status is Status.PLAYING else ()
