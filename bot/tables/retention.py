"""How data leaves: a person's download and erasure, a departed server's, and the daily sweep."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Any

from bot.model import DAY, Status, day_of
from bot.tables import seating
from bot.tables.door import Door, Step
from bot.tables.past import is_revealed
from bot.tables.refusal import RefusalError

SERVER_GRACE = 30 * DAY
UNFINISHED_LIFE = 30 * DAY  # nothing can replay a game that was cut short
UPLOAD_LIFE = DAY
MOST_RECORDS = 500  # in a download, which must fit in one attachment


async def download(door: Door, user: int) -> dict[str, Any]:
    rows = await door.store.people.everything(user)
    finished = [row["table_id"] for row in rows["seats"] if row["status"] == Status.FINISHED]
    records = {}
    for table_id in finished[:MOST_RECORDS]:
        with suppress(RefusalError):
            table = await door.get(table_id)
            if is_revealed(table, door.now()):
                records[table_id] = table.game.to_record()
    return {"user_id": user, **rows, "records": records}


async def erase_person(door: Door, user: int) -> None:
    open_tables = await door.store.games.open_once_held(user)
    await _change_each(door, open_tables, partial(seating.anonymise, user=user))
    await door.store.people.erase(user, open_tables)


async def server_left(door: Door, guild_id: int) -> None:
    """Its channels' games end now. The rest waits, in case the bot is invited back."""
    await door.store.servers.note_left(guild_id, door.now())
    tables = await door.store.games.headings(await door.store.games.open_in_server(guild_id))
    public = [table.id for table in tables if not table.private]
    await _change_each(door, public, partial(seating.shut, status=Status.ENDED))


async def sweep(door: Door) -> None:
    store, now = door.store, door.now()
    await store.games.drop_uploads(before=now - UPLOAD_LIFE)
    await store.games.drop_unfinished(before=now - UNFINISHED_LIFE)
    await store.dailies.drop_before(day_of(now))
    for guild_id in await store.servers.left_before(now - SERVER_GRACE):
        still_open = await store.games.open_in_server(guild_id)
        await _change_each(door, still_open, partial(seating.shut, status=Status.ENDED))
        await store.servers.erase(guild_id)


async def _change_each(door: Door, table_ids: list[int], step: Step) -> None:
    for table_id in table_ids:
        with suppress(RefusalError):  # unreadable, and so closed already
            await door.change(table_id, step, by_person=False)
