"""Carrying many writes out in few statements, and in one call to the database's thread.

The database's thread waits for the interpreter several times in each statement, and a busy event
loop makes every wait long. So a commit's time goes with its statements, not with its rows.
"""

import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from itertools import batched, groupby
from operator import itemgetter
from typing import Any

from bot.storage.sql import Statement, Values

TRANSACTION = "a whole transaction"  # in place of SQL, for `WritingConnection.executemany`
MOST_ROWS = 50  # in a statement. Each count is prepared once, and SQLite caches 128 statements

# All of its parameters are one row of VALUES.
_ONE_ROW = re.compile(r"([^?]* \(?VALUES )(\(\?(?:, \?)*\))([^?]*)")


class WritingConnection(sqlite3.Connection):
    """aiosqlite has no call for a whole transaction, and each call waits for the event loop."""

    def executemany(self, sql: str, parameters: Iterable[Any], /) -> sqlite3.Cursor:
        """Given `TRANSACTION` and what `combined` yields, commits all of that or none of it."""
        cursor = self.cursor()
        if sql != TRANSACTION:
            return cursor.executemany(sql, parameters)
        with self:
            for statement, rows in parameters:
                cursor.executemany(statement, rows)
        return cursor


def combined(writes: Iterable[Sequence[Statement]]) -> Iterator[tuple[str, list[Values]]]:
    """Arguments for `executemany`. Each write keeps the order of its own statements."""
    for sql, alike in groupby(_in_step(writes), key=itemgetter(0)):
        rows = [values for _, values in alike]
        if len(rows) > 1 and (parts := _ONE_ROW.fullmatch(sql)):
            before, marks, after = parts.groups()
            for some in batched(rows, MOST_ROWS, strict=False):
                values = [*row for row in some]
                yield before + ", ".join([marks] * len(some)) + after, [values]
        else:
            yield sql, rows


def _in_step(writes: Iterable[Sequence[Statement]]) -> Iterator[Statement]:
    """Writes of one shape go step by step together."""
    shapes: dict[tuple[str, ...], list[Sequence[Statement]]] = {}
    for write in writes:
        shapes.setdefault(tuple(sql for sql, _ in write), []).append(write)
    for alike in shapes.values():
        for step in zip(*alike, strict=True):
            yield from step
