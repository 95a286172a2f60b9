"""The SQLite file: opening, migrating, reading and committing."""

import asyncio
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

import aiosqlite

from bot.storage.batching import TRANSACTION, WritingConnection, combined
from bot.storage.sql import Statement

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))

OLDEST_SQLITE = (3, 35)
# While another process holds the write lock, a write waits this long, this many times.
BUSY_WAIT_MS = 100
BUSY_TRIES = 45
SAME_LOCK = 2  # seconds; after a longer gap, a lock is taken for a new one and waited for again
NEEDS_VACUUM = "needs vacuum"  # the key in `notes` that an erasure sets
# A row that is not what the bot wrote raises one of these as it is read.
DAMAGE = (ValueError, TypeError, LookupError, OverflowError)


class StorageError(Exception):
    """The database cannot do what was asked. The message is for the operator."""


class ConflictError(StorageError):
    """A write broke a constraint, and so changed nothing."""


class BusyError(StorageError):
    """Another process holds the write lock."""


class UnreadableError(Exception):
    """What is stored for a table or an event is not one."""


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
        self._writing = asyncio.Lock()
        self._busy_tries = 0  # in a row, by any write
        self._busy_at = 0.0

    @classmethod
    async def open(cls, path: Path) -> Database:
        """Create the file if need be, and bring it up to date."""
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise StorageError(
                f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs "
                f"{'.'.join(map(str, OLDEST_SQLITE))} or later. Install a newer Python or SQLite."
            )
        with _as_storage_error(path):
            _create_private(path)
            async with AsyncExitStack() as on_failure:
                writer = await on_failure.enter_async_context(
                    aiosqlite.connect(path, factory=WritingConnection)
                )
                await _migrate(writer, path)
                # FULL: a confirmed move survives a power cut, not only a crash.
                await writer.executescript(
                    "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; "
                    f"PRAGMA secure_delete = ON; PRAGMA busy_timeout = {BUSY_WAIT_MS}"
                )
                reader = await on_failure.enter_async_context(aiosqlite.connect(path))
                reader.row_factory = sqlite3.Row
                # One damaged name should not fail every query that lists it.
                reader.text_factory = partial(bytes.decode, errors="replace")
                await reader.execute_fetchall(f"PRAGMA busy_timeout = {BUSY_WAIT_MS}")
                on_failure.pop_all()
        return cls(path, writer, reader)

    async def read(self, sql: str, *values: object) -> list[sqlite3.Row]:
        with _as_storage_error(self.path):
            return list(await self._reader.execute_fetchall(sql, values))

    async def column(self, sql: str, *values: object) -> list[Any]:
        """The first column of every row."""
        return [row[0] for row in await self.read(sql, *values)]

    async def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = await self.read(sql, *values)
        return rows[0][0] if rows else None

    async def write(self, *statements: Statement) -> None:
        """Commit all of `statements` or none of them.

        Writes that arrive during a commit share the next one, and so its wait for the disk. They
        have no order among themselves, so two that touch one row need a lock.
        """
        write = _Write(statements, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        await write.committed

    async def empty_log(self) -> bool:
        """Empty the write-ahead log. Returns False, promptly, if another process is reading it."""
        async with self._writing:
            return not await self.value("PRAGMA wal_checkpoint(TRUNCATE)")

    async def vacuum(self) -> None:
        """Rewrite the file. Reads go on meanwhile, and writes wait."""
        # The working copy holds players' data and is as large as the file, so it goes beside it.
        folder = str(self.path.absolute().parent).replace("'", "''")
        async with self._writing:
            with _as_storage_error(self.path):
                try:
                    await self._writer.executescript(
                        f"PRAGMA temp_store_directory = '{folder}'; VACUUM; "
                        f"DELETE FROM notes WHERE key = '{NEEDS_VACUUM}'"
                    )
                finally:
                    await self._writer.executescript("PRAGMA temp_store_directory = ''")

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
            async with self._writing:
                await self._commit(batch)

    async def _commit(self, batch: list[_Write]) -> None:
        try:
            with _as_storage_error(self.path):
                await self._transact(batch)
        except BusyError as error:
            # Counted across writes, so that those in a queue do not each wait the whole time.
            now = perf_counter()
            self._busy_tries = self._busy_tries + 1 if now - self._busy_at < SAME_LOCK else 1
            self._busy_at = now
            if self._busy_tries < BUSY_TRIES:
                self._waiting[:0] = batch
            else:
                _fail(batch, error)
        except Exception as error:
            if half := len(batch) // 2:
                # Only the faulty write may fail. One by one, a long queue would never catch up.
                await self._commit(batch[:half])
                await self._commit(batch[half:])
            else:
                _fail(batch, error)
        else:
            self._busy_tries = 0
            for write in batch:
                if not write.committed.done():
                    write.committed.set_result(None)

    async def _transact(self, batch: list[_Write]) -> None:
        await self._writer.executemany(TRANSACTION, combined(write.statements for write in batch))


def _fail(batch: list[_Write], error: Exception) -> None:
    for write in batch:
        if not write.committed.done():
            write.committed.set_exception(error)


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
            f"BEGIN; {script.read_text()}; PRAGMA user_version = {number}; COMMIT"
        )


@contextmanager
def _as_storage_error(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise ConflictError(str(error)) from error
    except (sqlite3.Error, OSError) as error:
        busy = getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
        kind = BusyError if busy else StorageError
        raise kind(f"Cannot use the database {path}: {error}") from error
