"""Between a table's state and its rows: saving a change, and reading the rows back."""

import json
from collections.abc import Iterator
from dataclasses import replace
from sqlite3 import Row
from typing import Any

from bot.model import (
    ERASED,
    MOST_SEATS,
    Clock,
    EndCause,
    Forfeit,
    Kind,
    Person,
    Presence,
    Seat,
    Status,
    Table,
)
from bot.model.state import TableState
from bot.storage.servers import add_server
from bot.storage.sql import Statement, insert, update
from engine import Game, Level

_FIXED = ("id", "number", "guild_id", "parent_id", "locale", "created_at")
_LINKS = ("channel_id", "event_id")
_FLAGS = ("tokens_only", "starts_itself", "may_call_role")
TIMES = (
    "version",
    "changed_at",
    "touched_at",
    "deadline",
    "expires_at",
    "due",
    "held_until",
    "host_until",
)
_SEAT = (
    "starter",
    "level",
    "presence",
    "missed",
    "wants_end",
    "wants_finish",
    "total",
    "rating_change",
)


def _json(columns: str) -> str:
    """JSON cannot hold a blob, so a damaged value of that type would fail the whole query."""
    return ", ".join(f"iif(typeof({name}) = 'blob', '?', {name})" for name in columns.split())


# Selected beside `tables.*`, these give `read_table` and `read_state` all they need in one row.
SEATS = f"""(
    SELECT json_group_array(json_array(
        {_json("seat starter level presence missed forfeited_at forfeited total")},
        {_json("wants_end wants_finish rating_change")},
        json((SELECT json_group_array(json_array({_json("place user_id name")})) FROM holders
              WHERE table_id = seats.table_id AND seat = seats.seat))))
    FROM seats WHERE table_id = tables.id) AS seats"""
MOVES = f"""(
    SELECT json_group_array(json_array({_json("number seat move mover")}))
    FROM moves WHERE table_id = id) AS moves"""


def changes(before: TableState | None, state: TableState) -> Iterator[Statement]:
    table, old = state.table, before.table if before else None
    if old is None:
        yield insert("tables", _columns(table, ("kind", *_FIXED, *TIMES)) | _settings(table))
        if table.has_public_message:
            yield insert("boards", {"table_id": table.id})
        if table.guild_id:
            yield add_server(table.guild_id)
    else:
        row = _columns(table, TIMES)
        # Naming a column makes SQLite visit its indexes, so an ordinary move names only the times.
        if (settings := _settings(table)) != _settings(old):
            row |= settings
        yield update("tables", table.id, row)
    if old is None or (old.seats, old.open) != (table.seats, table.open):
        yield from _seating(table)
        # With the seat, because an erasure that is cut short would not find this table again.
        for erased in set(old.movers if old else ()) - set(table.movers):
            sql = "UPDATE moves SET mover = ? WHERE table_id = ? AND mover = ?"
            yield sql, [ERASED, table.id, erased]
    if old and old.open and not table.open:
        yield "DELETE FROM last_used WHERE table_id = ?", [table.id]
    if state.dealt:
        yield from _moves(before, state)


def read_state(row: Row, game: Game | None = None) -> TableState:
    """With `game`, its moves are not replayed."""
    table = read_table(row)
    if row["record"] is None and table.status not in (Status.PLAYING, Status.FINISHED):
        return TableState(table)
    log = sorted(json.loads(row["moves"]))
    if game is None:
        moves = [[seat, move] for _, seat, move, _ in log]
        game = Game.from_record(json.loads(row["record"]) | {"moves": moves})
    if game.players != len(table.seats) or (game.over and table.open):
        raise ValueError("the game does not fit its table")
    movers = tuple(int(mover) for *_, mover in log)
    return TableState(replace(table, movers=movers), game, int(row["seed"]))


def read_table(row: Row) -> Table:
    if any(isinstance(row[column], str | bytes) for column in (*TIMES, "created_at", "restored")):
        raise ValueError("a number is text")
    return Table(
        restored=row["restored"],
        **{column: row[column] for column in _FIXED + _LINKS + TIMES},
        tokens_only=bool(row["tokens_only"]),
        starts_itself=bool(row["starts_itself"]),
        may_call_role=bool(row["may_call_role"]),
        kind=Kind(row["kind"]),
        host=row["host"] or None,
        status=Status(row["status"]),
        clock=Clock(row["clock"]),
        rated=bool(row["rated"]),
        rounds=range(MOST_SEATS + 1).index(row["rounds"]),
        detached=bool(row["aside"]),
        end_cause=EndCause(row["end_cause"]) if row["end_cause"] else None,
        seats=tuple(_seat(columns) for columns in sorted(json.loads(row["seats"]))),
    )


def _columns(table: Table, names: tuple[str, ...]) -> dict[str, object]:
    return {name: getattr(table, name) for name in names}


def _settings(table: Table) -> dict[str, object]:
    return {
        "host": table.host or 0,
        "status": table.status,
        "clock": table.clock,
        "rated": table.rated,
        "rounds": table.rounds,
        "aside": table.detached,
        "end_cause": table.end_cause,
        **_columns(table, _FLAGS + _LINKS),
    }


def _seating(table: Table) -> Iterator[Statement]:
    yield "DELETE FROM seats WHERE table_id = ?", [table.id]
    for number, seat in enumerate(table.seats):
        row = {name: getattr(seat, name) for name in _SEAT}
        row["forfeited_at"], row["forfeited"] = seat.forfeit or (0, 0)
        yield insert("seats", {"table_id": table.id, "seat": number, **row})
    for number, seat in enumerate(table.seats):
        for place, holder in enumerate(seat.holders, 1):
            key = {"table_id": table.id, "seat": number, "place": place}
            seated = table.open and seat.taken and place == len(seat.holders)
            yield insert(
                "holders", {**key, "user_id": holder.id, "name": holder.name, "seated": seated}
            )


def _moves(before: TableState | None, state: TableState) -> Iterator[Statement]:
    saved = len(before.movers) if before else 0
    if before is None or before.dealt is None:
        yield insert("deals", {"table_id": state.id, "record": _deals(state), "seed": state.seed})
    elif before.dealt.rounds != state.game.rounds:
        yield "UPDATE deals SET record = ? WHERE table_id = ?", [_deals(state), state.id]
    for number in range(saved, len(state.movers)):
        seat, move = state.game.moves[number]
        made = {"seat": seat, "move": str(move), "mover": state.movers[number]}
        yield insert("moves", {"table_id": state.id, "number": number, **made})


def _deals(state: TableState) -> str:
    return json.dumps(state.game.to_record() | {"moves": []}, separators=(",", ":"))


def _seat(columns: list[Any]) -> Seat:
    _, starter, level, presence, missed, moves, order, total, end, finish, change, holders = columns
    return Seat(
        holders=tuple(Person(user, name) for _, user, name in sorted(holders)),
        starter=starter,
        level=Level(level) if level else None,
        presence=Presence(presence),
        missed=int(missed),
        forfeit=Forfeit(int(moves), int(order)) if moves or order else None,
        wants_end=bool(end),
        wants_finish=bool(finish),
        total=None if total is None else int(total),
        rating_change=None if change is None else int(change),
    )
