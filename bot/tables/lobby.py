"""What a host or a moderator can do to a lobby. Each function returns the table afterwards."""

from __future__ import annotations

import secrets
from dataclasses import replace

from bot.language import mark
from bot.model import Seat, Status, Table
from bot.tables.refusal import RefusalError
from bot.tables.seating import Actor, add_seat, leave, require_open, with_seat, without_seat
from engine import Game


def add_computer(table: Table, actor: Actor) -> Table:
    _require_control(table, actor)
    computers = table.computers
    level = table.seats[computers[-1]].level if computers else "normal"
    return add_seat(table, Seat(level=level))


def remove_computer(table: Table, actor: Actor) -> Table:
    _require_control(table, actor)
    computers = table.computers
    return without_seat(table, computers[-1]) if computers else table


def set_level(table: Table, actor: Actor, computer: int, level: str) -> Table:
    """`computer` counts computer seats only, so people coming and going do not shift it."""
    _require_control(table, actor)
    computers = table.computers
    if computer >= len(computers):
        return table
    return with_seat(table, computers[computer], level=level)


def remove_person(table: Table, actor: Actor, user: int) -> Table:
    _require_control(table, actor)
    return table if table.seat_of(user) is None else leave(table, user)


def start(table: Table, actor: Actor, server_rates: bool) -> Table:
    _require_control(table, actor)
    if len(table.seats) < 2:
        raise RefusalError(mark("SCOUT needs two players. Wait for someone, or add a computer."))
    rated = table.rated and server_rates and table.people > 1
    return begin(replace(table, rated=rated), Game.deal(len(table.seats)))


def begin(table: Table, game: Game, seed: int | None = None) -> Table:
    return replace(
        table,
        status=Status.PLAYING,
        seats=tuple(replace(seat, starter=seat.person.id, wants_end=False) for seat in table.seats),
        dealt=game,
        movers=(0,) * game.turn,
        seed=secrets.randbits(63) if seed is None else seed,
    )


def _require_control(table: Table, actor: Actor) -> None:
    require_open(table)
    if table.status is not Status.LOBBY:
        raise RefusalError(mark("This game has already started. Use `/scout hand` to play."))
    if actor.person.id != table.host and not actor.moderator:
        raise RefusalError(mark("Only the host or a moderator can do that. Ask one of them."))
