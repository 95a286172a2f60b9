"""Statements that name their columns, so that a migration can add one without breaking them."""

from collections.abc import Mapping, Sequence

type Values = Sequence[object] | Mapping[str, object]
type Statement = tuple[str, Values]


def insert(
    into: str, row: Mapping[str, object], *, verb: str = "INSERT", then: str = ""
) -> Statement:
    """`then` is a clause that follows the values, such as ON CONFLICT."""
    marks = ", ".join("?" * len(row))
    return f"{verb} INTO {into} ({', '.join(row)}) VALUES ({marks}) {then}", [*row.values()]


def update(name: str, row_id: int, row: Mapping[str, object]) -> Statement:
    """Its values are a row of VALUES, so that one statement can update many different rows."""
    changes = ", ".join(f"{column} = column{number}" for number, column in enumerate(row, 2))
    marks = ", ?" * len(row)
    sql = f"UPDATE {name} SET {changes} FROM (VALUES (?{marks})) WHERE id = column1"
    return sql, [row_id, *row.values()]


def upsert(into: str, key: Mapping[str, object], row: Mapping[str, object]) -> Statement:
    """Set the columns in `row`. Unlike REPLACE, it leaves the others as they are."""
    changes = ", ".join(f"{column} = excluded.{column}" for column in row)
    return insert(into, {**key, **row}, then=f"ON CONFLICT DO UPDATE SET {changes}")
