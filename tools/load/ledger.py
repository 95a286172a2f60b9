"""The moves that people tapped, to be held against the moves that the bot stored."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from bot.model import position_of
from engine import Game, parse_move


class Play(NamedTuple):
    """One seat's answer to one decision, as a green button names it."""

    table: int
    seat: int
    position: int
    move: str


class Audit(NamedTuple):
    """How many moves the database and the taps disagree on."""

    lost: int  # confirmed to the player, but not stored
    doubled: int  # stored as a person's own move, with no tap to account for it


@dataclass
class Ledger:
    """Every move that was tapped, and those that a panel then confirmed."""

    tapped: set[Play] = field(default_factory=set)
    confirmed: set[Play] = field(default_factory=set)

    def audit(self, database: Path) -> Audit:
        """A tap that was never answered may have been stored or not."""
        stored = set(_peoples_moves(database))
        return Audit(len(self.confirmed - stored), len(stored - self.tapped))


def _peoples_moves(database: Path) -> Iterator[Play]:
    """Read without the bot's storage code, so that a fault there cannot hide itself."""
    log = "SELECT seat, move, mover FROM moves WHERE table_id = ? ORDER BY number"
    with closing(sqlite3.connect(database)) as connection:
        for table, record in connection.execute("SELECT table_id, record FROM deals"):
            game = Game.from_record(json.loads(record))
            for seat, move, mover in connection.execute(log, [table]):
                if mover:
                    yield Play(table, seat, position_of(game), move)
                game = game.play(seat, parse_move(move))
