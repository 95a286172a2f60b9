"""The SQLite file: opening, migrating, reading, committing and copying it."""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, contextmanager
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))

Statement = tuple[str, Sequence[object] | Mapping[str, object]]


class StorageError(Exception):
    """The database cannot do what was asked. The message is for the operator."""


class ConflictError(StorageError):
    """A write broke a constraint, and so changed nothing."""


class _Write(NamedTuple):
    """Statements that stand or fall together, and the future that their sender waits on."""

    statements: Sequence[Statement]
    committed: asyncio.Future[None]


class Database:
    """One connection writes and another reads, so a read sees only what is committed."""

    def __init__(
        self, path: Path, writer: aiosqlite.Connection, reader: aiosqlite.Connection
    ) -> None:
        self.path = path
        self._writer = writer
        self._reader = reader
        self._waiting: list[_Write] = []
        self._committer: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> Database:
        """Create the file if need be, and bring it up to date."""
        with _as_storage_error(path):
            _create_private(path)
            async with AsyncExitStack() as on_failure:
                writer = await on_failure.enter_async_context(aiosqlite.connect(path))
                await _migrate(writer, path)
                # FULL: a confirmed move survives a power cut, not only a crash.
                await writer.executescript(
                    "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
                )
                reader = await on_failure.enter_async_context(aiosqlite.connect(path))
                reader.row_factory = sqlite3.Row
                on_failure.pop_all()
        return cls(path, writer, reader)

    async def read(self, sql: str, *values: object) -> list[sqlite3.Row]:
        with _as_storage_error(self.path):
            return list(await self._reader.execute_fetchall(sql, values))

    async def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = await self.read(sql, *values)
        return rows[0][0] if rows else None

    async def write(self, *statements: Statement) -> None:
        """Commit all of `statements` or none of them.

        Writes that arrive during a commit share the next one, and so its wait for the disk.
        """
        write = _Write(statements, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        await write.committed

    async def scrub(self) -> None:
        """Empty the write-ahead log, where deleted rows would otherwise linger."""
        await self.read("PRAGMA wal_checkpoint(TRUNCATE)")

    async def ping(self) -> None:
        await self.read("SELECT 1 FROM notes LIMIT 1")

    async def check(self) -> None:
        """Raise `StorageError` unless the file is sound and can be written."""
        verdict = await self.value("PRAGMA quick_check")
        if verdict != "ok":
            raise StorageError(f"{self.path} is damaged ({verdict}). Restore it from a backup.")
        await self.write(("REPLACE INTO notes (key, value) VALUES ('checked', random())", ()))

    async def close(self) -> None:
        if self._committer:
            await asyncio.wait([self._committer])
        await self._reader.close()
        await self._writer.close()

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)

    async def _commit(self, batch: list[_Write]) -> None:
        try:
            with _as_storage_error(self.path):
                await self._transact(batch)
        except Exception as error:
            if half := len(batch) // 2:
                # Only the faulty write may fail. One by one, a long queue would never catch up.
                await self._commit(batch[:half])
                await self._commit(batch[half:])
            elif not batch[0].committed.done():
                batch[0].committed.set_exception(error)
        else:
            for write in batch:
                if not write.committed.done():
                    write.committed.set_result(None)

    async def _transact(self, batch: list[_Write]) -> None:
        try:
            # Each call is a trip to the connection's thread, so neighbours with one SQL share it.
            for sql, alike in groupby(_grouped_by_shape(batch), key=itemgetter(0)):
                await self._writer.executemany(sql, [values for _, values in alike])
            await self._writer.commit()
        except BaseException:
            await self._writer.rollback()
            raise


async def backup(source: Path, target: Path) -> None:
    """Copy the database, even while a bot is writing to it."""
    try:
        _claim(source, target)
        try:
            async with aiosqlite.connect(source) as live:
                await live.execute("VACUUM INTO ?", (str(target),))
        except BaseException:
            await asyncio.to_thread(target.unlink)
            raise
    except (sqlite3.Error, OSError) as error:
        raise StorageError(f"Cannot copy the database {source} to {target}: {error}") from error


def _claim(source: Path, target: Path) -> None:
    if not source.is_file():
        raise StorageError(f"There is no database at {source}. Check SCOUT_DATA_DIR.")
    if target.exists():
        raise StorageError(f"{target} already exists. Choose another name for the backup.")
    target.touch(mode=0o600, exist_ok=False)


def _grouped_by_shape(batch: list[_Write]) -> Iterator[Statement]:
    """Writes of one shape go step by step together. Each keeps the order of its own statements."""
    shapes: dict[tuple[str, ...], list[Sequence[Statement]]] = {}
    for write in batch:
        shapes.setdefault(tuple(sql for sql, _ in write.statements), []).append(write.statements)
    for writes in shapes.values():
        for step in zip(*writes, strict=True):
            yield from step


def _create_private(path: Path) -> None:
    """SQLite gives its side files the mode of the main one."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    path.chmod(path.stat().st_mode & 0o600)


async def _migrate(connection: aiosqlite.Connection, path: Path) -> None:
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise StorageError(
            f"{path} was written by a newer release (format {version}; this one reads up to "
            f"{len(MIGRATIONS)}). Upgrade scout-bot, or restore an older backup."
        )
    await connection.execute_fetchall("PRAGMA journal_mode = WAL")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        await connection.executescript(
            f"BEGIN; {script.read_text('utf-8')}; PRAGMA user_version = {number}; COMMIT"
        )


@contextmanager
def _as_storage_error(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise ConflictError(str(error)) from error
    except (sqlite3.Error, OSError) as error:
        raise StorageError(f"Cannot use the database {path}: {error}") from error
