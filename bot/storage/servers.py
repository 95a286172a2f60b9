"""Servers' settings, and their data's end after the bot leaves."""

import json
from collections.abc import Iterable
from contextlib import suppress

from bot.model import Clock, ServerSettings
from bot.storage.database import Database
from bot.storage.metadata import needs_vacuum
from bot.storage.sql import Statement, insert, upsert


def add_server(guild_id: int) -> Statement:
    """Goes with whatever is stored for a server, whose row is how its data is found to erase."""
    return insert("servers", {"guild_id": guild_id}, verb="INSERT OR IGNORE")


class ServerStore:
    """Keeps settings, with a cache, and when the bot left each server."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._settings: dict[int, ServerSettings] = {}  # every public message asks the language

    async def settings(self, guild_id: int) -> ServerSettings:
        if guild_id not in self._settings:
            sql = (
                "SELECT clock, threads, rated, language, call_role FROM servers WHERE guild_id = ?"
            )
            found = ServerSettings()
            for clock, threads, rated, language, role in await self._database.read(sql, guild_id):
                with suppress(ValueError):  # a damaged row means the defaults
                    found = ServerSettings(
                        Clock(clock), bool(threads), bool(rated), language, int(role)
                    )
            self._settings.setdefault(guild_id, found)
        return self._settings[guild_id]

    async def configure(self, guild_id: int, settings: ServerSettings) -> None:
        row = settings._asdict() | {"left_at": None}
        await self._database.write(upsert("servers", {"guild_id": guild_id}, row))
        self._settings[guild_id] = settings

    async def missing_from(self, present: Iterable[int]) -> list[int]:
        """Servers that the bot has left without having noted it."""
        return await self._database.column(
            "SELECT guild_id FROM servers WHERE left_at IS NULL AND used_at IS NULL "
            "AND guild_id NOT IN (SELECT value FROM json_each(?))",
            json.dumps(list(present)),
        )

    async def note_left(self, guild_id: int, now: float) -> None:
        await self._database.write(
            ("UPDATE servers SET left_at = ? WHERE guild_id = ?", (now, guild_id))
        )

    async def note_used(self, guild_id: int, now: float) -> None:
        """For a server that has the commands without the bot user."""
        row = {"used_at": now, "left_at": None}
        await self._database.write(upsert("servers", {"guild_id": guild_id}, row))

    async def note_present(self, guild_ids: Iterable[int]) -> None:
        await self._database.write(
            (
                "UPDATE servers SET left_at = NULL, used_at = NULL "
                "WHERE (left_at OR used_at) AND guild_id IN (SELECT value FROM json_each(?))",
                [json.dumps(list(guild_ids))],
            )
        )

    async def gone(self, *, left: float, used: float) -> list[int]:
        """Those that the bot left, or that last used it without the bot user, before then."""
        sql = "SELECT guild_id FROM servers WHERE left_at < ? OR used_at < ?"
        return await self._database.column(sql, left, used)

    async def erase(self, guild_id: int) -> None:
        names = (
            "tables",
            "events",
            "stats",
            "level_records",
            "ratings",
            "seasons",
            "past_ratings",
            "unlisted",
            "daily_boards",
            "servers",
        )
        await self._database.write(
            *((f"DELETE FROM {name} WHERE guild_id = ?", [guild_id]) for name in names),
            needs_vacuum(),
        )
        self._settings.pop(guild_id, None)
