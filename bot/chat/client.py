"""The Discord client: starting, stopping, and the gateway's events."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord
from discord import app_commands

from bot.chat.app import App
from bot.chat.card_emoji import FaceUploader
from bot.chat.command_sync import sync_commands
from bot.chat.context import Context
from bot.chat.features import FEATURES, scout_command
from bot.chat.formatters import Formatters
from bot.chat.permissions import invite_link
from bot.chat.probe import discord_is_reachable
from bot.chat.proxy import proxy_of
from bot.chat.publish.publisher import Publisher
from bot.chat.retry import Retry
from bot.chat.router import Router
from bot.chat.second_copy import SecondCopyGuard
from bot.model import HOUR, Refusal, RefusalError
from bot.services import Services, StorageError
from bot.services.thinking import ThinkingPool
from bot.settings import Settings

log = logging.getLogger(__name__)

EVERY_SHARD = -1  # connecting at the start is downtime too
SWEEP_EVERY = 6 * HOUR
SHUTDOWN_GRACE = 8  # seconds for work in flight; Docker kills a container after 10


def now() -> float:
    """The one clock that every deadline is read from."""
    return discord.utils.utcnow().timestamp()


class ScoutClient(discord.AutoShardedClient):
    """Passes Discord's events on. All but `tree` and `settings` exists from login until `close`."""

    app: App
    services: Services
    publisher: Publisher
    router: Router

    def __init__(self, settings: Settings, thinking: ThinkingPool | None = None) -> None:
        super().__init__(
            # Messages arrive without their text. They tell when a table is buried or deleted.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            proxy=proxy_of(settings),
        )
        self.settings = settings
        self.tree = app_commands.CommandTree[discord.Client](self)
        self.tree.add_command(scout_command())
        self.tree.error(self._on_command_error)
        self._thinking = thinking or ThinkingPool()
        self._serving = False
        self._stopping: asyncio.Task[None] | None = None

    async def gave_way(self) -> bool:
        """Whether it stopped because another copy runs on its token. Waits for that stop to end."""
        if self._stopping:
            await self._stopping
        return self._stopping is not None

    async def setup_hook(self) -> None:
        settings = self.settings
        self.services = services = await Services.open(
            settings.database, now, settings.computer_pace, self._thinking
        )
        self.app = App(self, settings, services, Formatters(services.preferences))
        self.publisher = Publisher(self.app)
        guard = SecondCopyGuard(services, stop=self._give_way)
        self._faces = FaceUploader(self.app)
        self.router = Router(self.app, self.publisher, guard, self._faces, FEATURES)
        try:
            await guard.load()
            await services.start(
                publish=self.publisher.table_changed,
                probe=partial(discord_is_reachable, self, self.app.limiter),
                on_time_given_back=self.publisher.catch_up,
            )
            events = self.publisher.events
            await services.start_events(events.event_changed, events.open_thread)
        except BaseException:
            await services.close()
            raise
        self._serving = True
        services.downtime.connection_lost(EVERY_SHARD)
        scheduler = services.scheduler
        sync = partial(sync_commands, self.app, self.tree, guard)
        scheduler.start(Retry(scheduler, "register the commands").run(sync))
        scheduler.start(self.publisher.catch_up())
        scheduler.start(self._sweep())
        log.info("Invite the bot to a server: %s", invite_link(self.application_id or 0))

    async def close(self) -> None:
        if self._serving:
            self._serving = False
            stopped_at = now()  # taps are refused from here on
            await self.services.scheduler.close(SHUTDOWN_GRACE)
            with suppress(StorageError):  # without these, the next start only does a little more
                await self.publisher.shown.save()
                await self.services.downtime.record_alive(stopped_at)
            await super().close()
            await self.services.close()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self.router.tap(interaction)

    async def on_ready(self) -> None:
        await self.on_shard_connect(EVERY_SHARD)
        if self._serving:
            await self.services.retention.servers_listed([guild.id for guild in self.guilds])

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.retention.server_joined(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.retention.server_left(guild.id)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.publisher.message_posted(message.channel.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.publisher.message_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.publisher.message_deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.publisher.channel_deleted(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.publisher.channel_deleted(event.thread_id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self.publisher.thread_joined(thread.id)

    async def on_shard_disconnect(self, shard: int) -> None:
        if self._serving:
            self.services.downtime.connection_lost(shard)

    async def on_shard_connect(self, shard: int) -> None:
        if self._serving and (task := asyncio.current_task()):
            self.services.scheduler.track(task)  # or a stop would close the session under it
            await self.services.downtime.connection_back(shard)

    on_shard_resumed = on_shard_connect

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Handlers answer for themselves, so this is a command that Discord has an old form of."""

        async def refuse(_: Context) -> None:
            raise RefusalError(Refusal.COMMAND_CHANGED)

        log.warning("A command could not be run: %s", error)
        if interaction.type is discord.InteractionType.application_command:
            await self.router.command(interaction, refuse)

    def _give_way(self) -> None:
        """At once, so that this copy posts nothing of the game that it has just lost."""
        self.services.scheduler.abort()
        self._stopping = self._stopping or asyncio.create_task(self.close())

    async def _sweep(self) -> None:
        self.services.scheduler.later("sweep", SWEEP_EVERY, self._sweep)
        self.services.scheduler.start(self._faces.resume())  # in case its retries have run out
        await self.services.downtime.record_alive()
        await self.services.retention.sweep()
