"""A finished game's record, with what a person needs to tell whose game it was."""

from datetime import UTC, datetime
from typing import Any

from bot.model import Kind
from bot.model.state import TableState


def export_of(state: TableState) -> dict[str, Any]:
    """A name is None for a computer player or someone erased. An upload's date is not known."""
    table = state.table
    finished = datetime.fromtimestamp(table.changed_at, UTC).isoformat(timespec="seconds")
    return state.game.to_record() | {
        "date": None if table.kind is Kind.UPLOAD else finished,
        "names": [seat.person.name or None for seat in table.seats],
        "levels": [seat.level for seat in table.seats],
        "totals": list(state.game.totals),
    }
