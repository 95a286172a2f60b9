"""A person's right to see and to erase their data, also after a restore."""

import asyncio
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from itertools import batched
from typing import Any

import orjson

from bot.events import entries
from bot.model import RefusalError, Status
from bot.services.event_registry import EventRegistry
from bot.services.registry import TableRegistry, on_table
from bot.services.retention import RetentionService
from bot.services.secret import Secret
from bot.services.slow_work import SlowWork
from bot.storage import Store
from bot.tables import seating
from bot.tables.secrecy import is_revealed

MOST_RECORDS = 500  # in a download, which must fit in one attachment
_ROWS_AT_ONCE = 500


class PrivacyService:
    """Gathers or erases everything that is stored about one person."""

    def __init__(
        self,
        store: Store,
        registry: TableRegistry,
        events: EventRegistry,
        retention: RetentionService,
        secret: Secret,
        slow: SlowWork,
    ) -> None:
        self._people = store.people
        self._stored_events = store.events
        self._registry = registry
        self._events = events
        self._retention = retention
        self._secret = secret
        self._slow = slow

    async def download(self, user: int) -> bytes:
        """As JSON, without any card that is still secret."""
        async with self._slow.by(user):
            rows = await self._people.everything(user)
            finished = [
                row["table_id"] for row in rows["seats"] if row["status"] == Status.FINISHED
            ]
            records = {}
            for table_id in finished[:MOST_RECORDS]:
                with suppress(RefusalError):
                    state = await self._registry.get(table_id)
                    if is_revealed(state.table, self._registry.now()):
                        record = orjson.dumps(state.game.to_record())
                        records[str(table_id)] = orjson.Fragment(record)
            stored = {name: await _encoded(rows.pop(name)) for name in list(rows)}
        return orjson.dumps({"user_id": user, **stored, "records": records})

    async def erase(self, user: int) -> None:
        """Nothing else may be under way for `user`, or it could write their name back."""
        await self._erase(user, self._registry.now())
        await self._retention.scrub()

    def shares_history(self, key: bytes) -> bool:
        """Whether the database with that secret and this one were once the same."""
        return self._secret.is_key(key)

    async def erase_again(self, key: bytes, theirs: Mapping[str, float]) -> int:
        """Repeat the erasures that this backup predates, from the database with that secret.

        Returns how many people that concerned.
        """
        ours = await self._people.erasures()
        missed = {token: at for token, at in theirs.items() if ours.get(token) != at}
        erased = 0
        for user in await self._people.everybody() if missed else ():
            if (erased_at := missed.get(self._token(user, key))) is not None:
                await self._erase(user, erased_at)
                erased += 1
        await self._people.record_erasures(missed)  # an older backup may be restored next
        await self._retention.vacuum()
        return erased

    async def _erase(self, user: int, erased_at: float) -> None:
        # Events go first, or one could seat them at a new table meanwhile.
        open_events = await self._stored_events.open_for(user)
        await self._events.change_each(open_events, partial(entries.anonymise, user=user))
        open_tables = await self._people.open_tables_once_held(user)
        anonymise = on_table(partial(seating.anonymise, user=user))
        await self._registry.change_each(open_tables, anonymise)
        await self._people.erase(user, open_tables, self._token(user), erased_at)

    def _token(self, user: int, key: bytes | None = None) -> str:
        return self._secret.digest(f"erased {user}", key).hex()


async def _encoded(rows: Iterable[Any]) -> orjson.Fragment:
    """A long history in one call would hold up every table, even from a thread."""
    parts = []
    for some in batched(rows, _ROWS_AT_ONCE, strict=False):
        parts.append(orjson.dumps([dict(row) for row in some])[1:-1])
        await asyncio.sleep(0)
    return orjson.Fragment(b"[%b]" % b",".join(parts))
