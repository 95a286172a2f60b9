"""One reader's view of a game's public facts: who did what, with the reader as "You"."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.language import N_
from bot.model import COMPUTER, ERASED, NOBODY, Table, round_starts
from bot.screens.formatter import YOU, Formatter
from engine import Event, SpectatorView

# What somebody else did and what the reader did, by whether that has a scout and a show.
_MOVES = {
    (False, True): (N_("**{name}** showed {cards}"), N_("**You** showed {cards}")),
    (True, False): (N_("**{name}** scouted {scouted}"), N_("**You** scouted {scouted}")),
    (True, True): (
        N_("**{name}** scouted {scouted}, showed {cards}"),
        N_("**You** scouted {scouted}, showed {cards}"),
    ),
}


class Viewpoint(NamedTuple):
    """Names the players, and words their moves. A seat may have changed hands since a move."""

    fmt: Formatter
    table: Table
    game: SpectatorView
    reader: int | None = None  # their seat

    @property
    def reader_to_move(self) -> bool:
        """Themselves, and not through the stand-in."""
        reader = self.reader
        return reader in self.game.to_move and not self.table.seats[reader].automatic

    def name(self, seat: int) -> str:
        """Of whoever has it now."""
        return self.called(self.fmt.name(self.table, seat))

    def names(self, seats: Sequence[int]) -> str:
        return self.fmt.listed([self.name(seat) for seat in seats])

    def called(self, name: str) -> str:
        return self.fmt.say(YOU) if self.is_reader(name) else name

    def is_reader(self, name: str) -> bool:
        """No two names at a table read the same."""
        return self.reader is not None and name == self.fmt.name(self.table, self.reader)

    def about(self, name: str, sentences: tuple[str, str], **values: object) -> str:
        """The first sentence with `name` in it, or the second if that is the reader."""
        return self.fmt.say(sentences[self.is_reader(name)], name=name, **values)

    def name_then(self, seat: int, moves: int) -> str:
        """Of whoever had last played in that seat once `moves` moves were made."""
        fmt, table, held = self.fmt, self.table, self.table.seats[seat]
        if len(held.holders) < 2:
            return fmt.name(table, seat)
        holders = {holder.id for holder in held.holders if holder != NOBODY}
        movers = (user for user in reversed(table.movers[:moves]) if user in holders)
        return fmt.name_of_user(table, next(movers, held.starter)) or fmt.erased_name(seat)

    def mover(self, seat: int, index: int) -> str:
        """Who made the game's move at `index`."""
        fmt, table, held = self.fmt, self.table, self.table.seats[seat]
        mover = table.movers[index] if index < len(table.movers) else None
        if mover == ERASED:
            return fmt.erased_name(seat)
        if mover != COMPUTER:
            return (mover and fmt.name_of_user(table, mover)) or fmt.name(table, seat)
        # In a database of format 1, an erased person's moves look like the computer's.
        if held.level or table.private or NOBODY in held.holders:
            return fmt.name(table, seat)
        # Translators: these stand for {name} in sentences such as "{name} showed 4·5".
        stand_in = N_("The stand-in for {name}"), N_("Your stand-in")
        return self.about(self.name_then(seat, index), stand_in)

    def moves(self, round_index: int, numbers: range) -> list[str]:
        """A line for each of those moves of a round, which count from 0."""
        return [self.turn(round_index, range(number, number + 1)) for number in numbers]

    def turn(self, round_index: int, numbers: range) -> str:
        """Moves of one seat in a row, as one line. With two players a scouter moves again."""
        events = self.game.history[round_index][numbers.start : numbers.stop]
        first = round_starts(self.game)[round_index] + self.game.players
        name = self.mover(events[-1].seat, first + numbers[-1])
        return _turn(self.fmt, name, self.is_reader(name), events)


@lru_cache(maxsize=8192)  # every reader is shown a seat's last turn until it has another
def _turn(fmt: Formatter, name: str, is_reader: bool, events: tuple[Event, ...]) -> str:
    # As they lay on the table, since which way up they went is secret.
    scouted, shown = [event.scouted for event in events if event.scouted], events[-1].shown
    sentence = _MOVES[bool(scouted), bool(shown)][is_reader]
    return fmt.say(sentence, name=name, scouted=fmt.both_numbers(scouted), cards=fmt.cards(shown))
