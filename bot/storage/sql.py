"""Statements that name their columns, so that a migration can add one without breaking them."""

from __future__ import annotations

from collections.abc import Mapping

from bot.storage.database import Statement


def insert(
    into: str, row: Mapping[str, object], *, verb: str = "INSERT", then: str = ""
) -> Statement:
    """`then` is a clause that follows the values, such as ON CONFLICT."""
    marks = ", ".join("?" * len(row))
    return f"{verb} INTO {into} ({', '.join(row)}) VALUES ({marks}) {then}", [*row.values()]


def update(name: str, row_id: int, row: Mapping[str, object]) -> Statement:
    changes = ", ".join(f"{column} = ?" for column in row)
    return f"UPDATE {name} SET {changes} WHERE id = ?", [*row.values(), row_id]


def upsert(into: str, key: Mapping[str, object], row: Mapping[str, object]) -> Statement:
    """Set the columns in `row`. Unlike REPLACE, it leaves the others as they are."""
    changes = ", ".join(f"{column} = excluded.{column}" for column in row)
    return insert(into, {**key, **row}, then=f"ON CONFLICT DO UPDATE SET {changes}")
