"""The Discord client: starting, stopping, and the gateway's events."""

from __future__ import annotations

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, cast

import discord
from discord import app_commands

from bot.chat import buttons, registration
from bot.chat.app import App
from bot.chat.commands import scout
from bot.chat.desk import Desk
from bot.chat.live import RETRIES
from bot.chat.permissions import invite_link
from bot.chat.publisher import Publisher
from bot.chat.request import Request
from bot.chat.wire import FAILURES, describe, is_passing
from bot.chores import Work
from bot.language import mark
from bot.model import HOUR
from bot.settings import Settings
from bot.storage import Database, StorageError
from bot.tables import retention
from bot.tables.refusal import RefusalError

log = logging.getLogger(__name__)

EVERY_SHARD = -1  # connecting at the start is downtime too
SWEEP_EVERY = 6 * HOUR
LAST_ORDERS = 8  # seconds for work in flight; Docker kills a container after 10


class ScoutClient(discord.AutoShardedClient):
    """Everything but `tree` and `settings` exists from logging in until `close`."""

    database: Database
    app: App
    publisher: Publisher
    desk: Desk

    def __init__(self, settings: Settings) -> None:
        super().__init__(
            # Messages arrive without their text. They tell when a table is buried or deleted.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
        )
        self.settings = settings
        self.tree = app_commands.CommandTree[discord.Client](self)
        self.tree.add_command(scout)
        self.tree.error(self._on_command_error)
        self._serving = False

    async def setup_hook(self) -> None:
        self.database = await Database.open(self.settings.database)
        try:
            self.app = app = await App.on(self.database, self.settings)
            self.publisher = Publisher(app, self)
            self.desk = Desk(app, self.publisher)
            await app.steward.start()
        except BaseException:
            await self.database.close()
            raise
        self._serving = True
        app.steward.connection_lost(EVERY_SHARD)
        sync = partial(registration.sync_commands, app, self.tree)
        upload = partial(registration.upload_faces, app, self)
        app.chores.start(self._persist("register the commands", sync))
        app.chores.start(self._persist("upload the card faces", upload))
        app.chores.start(self.publisher.catch_up())
        app.chores.start(self._sweep())
        log.info("Invite the bot to a server: %s", invite_link(self.application_id or 0))

    async def close(self) -> None:
        if self._serving:
            self._serving = False
            await self.app.chores.finish(LAST_ORDERS)
            with suppress(StorageError):  # without these, the next start only does a little more
                await self.app.save_shown()
                await self.app.steward.note_alive()
            await super().close()
            await self.database.close()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            data = cast("dict[str, Any]", interaction.data)
            await self.desk.serve(
                interaction, buttons.press, data["custom_id"], data.get("values", ())
            )

    async def on_ready(self) -> None:
        await self.on_shard_connect(EVERY_SHARD)
        servers, present = self.app.store.servers, [guild.id for guild in self.guilds]
        await servers.note_present(present)
        for guild_id in await servers.missing_from(present):  # removed while the bot was down
            await retention.server_left(self.app.door, guild_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.app.store.servers.note_present([guild.id])

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await retention.server_left(self.app.door, guild.id)

    async def on_message(self, message: discord.Message) -> None:
        if message.channel.id in self.app.chatter and message.author != self.user:
            self.app.chatter[message.channel.id] += 1

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.publisher.message_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.publisher.message_deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.publisher.channel_deleted(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.publisher.channel_deleted(event.thread_id)

    async def on_shard_disconnect(self, shard: int) -> None:
        if self._serving:
            self.app.steward.connection_lost(shard)

    async def on_shard_connect(self, shard: int) -> None:
        if await self.app.steward.connection_back(shard):
            self.app.chores.start(self.publisher.catch_up())

    on_shard_resumed = on_shard_connect

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Handlers answer for themselves, so this is a command that Discord has an old form of."""

        async def refuse(_: Request) -> None:
            raise RefusalError(mark("That command has changed. Restart Discord and try again."))

        log.warning("A command could not be run: %s", error)
        if interaction.type is discord.InteractionType.application_command:
            await self.desk.serve(interaction, refuse)

    async def _persist(self, task: str, work: Callable[[], Work], failures: int = 0) -> None:
        try:
            await work()
        except FAILURES as error:
            log.warning("Could not %s (%s)", task, describe(error))
            if is_passing(error) and failures < len(RETRIES):
                later = self.app.chores.later
                later(task, RETRIES[failures], self._persist, task, work, failures + 1)

    async def _sweep(self) -> None:
        self.app.chores.later("sweep", SWEEP_EVERY, self._sweep)
        await self.app.steward.note_alive()
        await retention.sweep(self.app.door)
