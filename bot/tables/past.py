"""Looking back at a game: who may, its earlier positions, and its costliest decisions."""

from __future__ import annotations

import json
from typing import NamedTuple

from bot.language import mark
from bot.model import Kind, Person, PublicTable, Seat, Status, Table, day_of
from bot.tables.computers import STAND_IN, think
from bot.tables.hall import Hall, Place
from bot.tables.refusal import RefusalError
from engine import Game, Move, Observation, ai

LARGEST_RECORD = 256 * 1024  # bytes; five rounds of 500 moves, indented, fit
REVIEWED = 3
WORTH_MENTIONING = 0.05  # points


class Decision(NamedTuple):
    turn: int
    seen: Observation
    made: Move
    best: Move
    cost: float


def is_revealed(table: PublicTable, now: float) -> bool:
    """Whether its hands are no longer secret."""
    todays_deal = table.kind is Kind.DAILY and table.day == day_of(now)
    return table.status is Status.FINISHED and not todays_deal


def require_access(table: PublicTable, user: int, channel_id: int, now: float) -> None:
    """Asking from a game's channel is the proof of being able to see that channel."""
    if table.private:
        allowed = user == table.host
    else:
        allowed = channel_id == table.channel_id or table.seat_once_of(user) is not None
    if not allowed:
        raise RefusalError(
            mark("That game is not open to you here. `/scout history` lists the ones that are.")
        )
    if table.status is not Status.FINISHED:
        raise RefusalError(mark("Hands stay secret unless a game is played to its end."))
    if not is_revealed(table, now):
        raise RefusalError(mark("Today's daily deal stays secret. Try again after midnight UTC."))


def rewind(game: Game, turn: int) -> Game:
    """The game as it stood after `turn` moves."""
    record = game.to_record()
    return Game.from_record(record | {"moves": record["moves"][:turn]})


def read_record(data: bytes) -> Game:
    """Raises `ValueError`, which names the first fault."""
    try:
        return Game.from_record(json.loads(data))
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None


async def costliest(table: Table, user: int) -> list[int]:
    """The turns at which `user` gave up the most, worst first."""
    decisions = []
    game = rewind(table.game, 0)
    for (seat, move), mover in zip(table.game.moves, table.movers, strict=True):
        if mover == user:
            # One at a time, so that live tables' computers get their turn in between.
            decisions.append(await _judge(game, seat, move))
        game = game.play(seat, move)
    decisions.sort(key=lambda decision: -decision.cost)
    return [found.turn for found in decisions[:REVIEWED] if found.cost >= WORTH_MENTIONING]


async def decision_at(table: Table, user: int, turn: int) -> Decision:
    _require_own_turn(table, user, turn)
    return await _judge(rewind(table.game, turn), *table.game.moves[turn])


async def try_again(hall: Hall, place: Place, person: Person, table: Table, turn: int) -> Table:
    _require_own_turn(table, person.id, turn)
    own, _ = table.game.moves[turn]
    seats = tuple(
        Seat((person,)) if number == own else Seat(level=seat.level or STAND_IN)
        for number, seat in enumerate(table.seats)
    )
    draft = hall.draft(Kind.RETRY, place, person, seats)
    return await hall.open_private(draft, rewind(table.game, turn))


def _require_own_turn(table: Table, user: int, turn: int) -> None:
    if table.movers[turn : turn + 1] != (user,):
        raise RefusalError(mark("That move was not yours. Use `/scout review` to see your own."))


async def _judge(game: Game, seat: int, move: Move) -> Decision:
    seen = game.observe(seat)
    best, cost = await think(ai.regret, seen, move)
    return Decision(game.turn, seen, move, best, cost)
