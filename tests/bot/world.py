"""The real bot in SimCord's Discord, and players who see and tap what people would."""

import asyncio
import random
import sqlite3
from contextlib import asynccontextmanager, closing

import discord
import simcord
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.enums import OverwriteType
from simcord.interactions import base_payload
from simcord.results import InteractionResult, ResponseMessage

import bot
from bot.settings import Settings
from bot.storage import Store
from tests.bot import layouts

PRIVATE_ACTIONS = ("move:", "pick:", "card:", "hint:")


class Seen:
    """A message as it stands now, however often it has been edited since."""

    def __init__(self, world, channel_id, message_id):
        self.world, self.channel_id, self.id = world, channel_id, message_id
        self.last_seen = self.stored

    @property
    def stored(self):
        return self.world.env.backend.messages[self.channel_id][self.id]

    @property
    def exists(self):
        return self.id in self.world.env.backend.messages.get(self.channel_id, {})

    @property
    def private(self):
        return self.stored.is_ephemeral

    @property
    def text(self):
        return self.stored.content or layouts.text_of(self.stored.components)

    @property
    def yes(self):
        """The red button of a question."""
        (red,) = (button for button in self.buttons if button["style"] == layouts.RED)
        return red["custom_id"]

    @property
    def buttons(self):
        return layouts.enabled(self.stored.components)

    @property
    def labels(self):
        return [layouts.label_of(button) for button in self.buttons]

    @property
    def file(self):
        (attachment,) = self.stored.attachments
        return self.world.env.backend.cdn.get(attachment["url"])

    @property
    def message(self):
        return ResponseMessage(self.world.env, self.stored)

    def ids(self, action):
        return [b["custom_id"] for b in self.buttons if b["custom_id"].startswith(action + ":")]

    def id_of(self, label):
        assert label in self.labels, f"no {label!r} among {self.labels} in\n{self.text}"
        return self.buttons[self.labels.index(label)]["custom_id"]


class Player:
    def __init__(self, world, actor, channel):
        self.world, self.actor, self.channel = world, actor, channel
        self.id, self.name = actor.id, actor.name
        self.random = random.Random(actor.name)
        self.last = None  # the latest answer
        self._panel = None

    @property
    def panel(self):
        """The one that they were given, or once a newer message has replaced it, that one."""
        if self._panel and not self._panel.exists:
            self._panel = max(self.private(), key=lambda seen: (bool(seen.buttons), seen.id))
        return self._panel

    @panel.setter
    def panel(self, seen):
        self._panel = seen

    def private(self):
        """All that only they can see, oldest first."""
        found = [
            Seen(self.world, channel_id, message.id)
            for channel_id, messages in self.world.env.backend.messages.items()
            for message in messages.values()
            if message.is_ephemeral and message.interaction_metadata["user"]["id"] == str(self.id)
        ]
        return sorted(found, key=lambda seen: seen.id)

    async def slash(self, name, channel=None, **options):
        await self.world.tick()
        if self.channel.guild is None:
            return self._answer(await self.actor.slash(f"scout {name}", **options))
        channel = channel or self.channel
        return self._answer(await self.actor.slash(channel, f"scout {name}", **options))

    async def confirm(self, name, channel=None):
        """A command that asks first, and the answer yes."""
        question = await self.slash(name, channel)
        return await self.press(question.yes, question)

    async def hand(self):
        self.panel = await self.slash("hand")
        return self.panel

    async def tap(self, label, on=None):
        on = on or self.last
        return await self.press(on.id_of(label), on)

    async def press(self, custom_id, on):
        await self.world.tick()
        return self._answer(await self.actor.click(on.message, custom_id=custom_id))

    async def select(self, action, value, on=None):
        message = (on or self.last).message
        return self._answer(await self.actor.select(message, [value], custom_id=action))

    async def forge(self, custom_id, on, **changes):
        """Send a click that Discord's own client might not: stale, forged or somebody else's."""
        record = self.emit(custom_id, on, **changes)
        await self.world.env.settle()
        return self._answer(InteractionResult(self.world.env, record))

    def emit(self, custom_id, on, **changes):
        """`on` may since have been deleted, and still be on the screen of another device."""
        self.world.hold_timers()
        backend = self.world.env.backend
        record, payload = base_payload(
            backend,
            type=3,
            channel_id=on.channel_id,
            guild_id=backend.get_channel(on.channel_id).guild_id,
            user_id=self.id,
            data={"custom_id": custom_id, "component_type": 2},
        )
        record.source_message_id = on.id
        payload |= {"message": dict(serializers.message_payload(backend, on.last_seen))} | changes
        backend.emit("INTERACTION_CREATE", payload)
        return record

    @property
    def on_turn(self):
        return any(self.panel.ids(action) for action in ("move", "card", "pick"))

    async def choose(self):
        """Tap until a green button shows, mostly towards a show, and return its id."""
        panel = self.panel
        for _ in range(50):
            if offered := panel.ids("move"):
                return self.random.choice(offered[:2])
            await self.press(self.random.choice(panel.ids("pick")), panel)
        raise AssertionError(f"no way to a move:\n{panel.text}\n{self.last.text}")

    async def move(self):
        await self.press(await self.choose(), self.panel)

    def _answer(self, result):
        assert result.acknowledged, "This interaction failed"
        message = (result.followups or [result.response])[-1]
        self.last = Seen(self.world, message.channel_id, message.id) if message else self.last
        return self.last


class World:
    def __init__(self, env, settings):
        self.env, self.settings = env, settings
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")

    @property
    def client(self):
        return self.env.bot

    def player(self, name, *, guild=None, channel=None, user=None, **permissions):
        guild = guild or self.guild
        roles = [guild.create_role("role", permissions=discord.Permissions(**permissions))]
        actor = guild.add_member(user or self.env.create_user(name), roles=roles)
        return Player(self, actor, channel or self.channel)

    def in_direct_message(self, name):
        user = self.env.create_user(name)
        return Player(self, user, user.dm_channel)

    def thread(self, parent=None, **options):
        parent, owner = parent or self.channel, self.guild.owner
        thread = self.env.backend.create_thread(parent.id, "talk", owner.id, **options)
        return ChannelHandle(self.env, self.guild, thread)

    def deny(self, channel=None, **permissions):
        """Replace what the bot is denied in a channel."""
        backend, denied = self.env.backend, discord.Permissions(**permissions).value
        backend.set_overwrite(
            (channel or self.channel).id,
            Overwrite(backend.bot_user.id, OverwriteType.MEMBER, deny=denied),
        )

    async def tick(self):
        """A moment passes, as it does between real taps."""
        self.env.backend.advance_clock(0.25)
        self.hold_timers()

    async def wait(self, seconds):
        self.hold_timers()
        await self.env.advance_time(seconds)
        self.hold_timers()

    def hold_timers(self):
        """SimCord also rings timers by the real clock, so a slow machine would run turns out."""
        for timer in self.env._work.callbacks:
            if timer.when and timer.real_handle and timer.when > self.env._virtual_time + 1:
                timer.real_handle.cancel()

    async def restart(self, down=0, *, crash=True, meanwhile=None, **settings):
        """A crash cancels everything and leaves no note; a stop lets the bot close first."""
        old = self.client
        self.settings = self.settings.model_copy(update=settings)
        self.hold_timers()
        await self.env.settle()
        if not crash:
            with self.env.time_context():
                await old.close()
        await self.env.restart_bot(discord.AutoShardedClient(intents=discord.Intents.none()))
        await old.services.close()
        if meanwhile:
            await asyncio.to_thread(meanwhile)
        await self.env.advance_time(down)
        await self.env.restart_bot(bot.create_client(self.settings))

    async def start(self, *names, channel=None, **options):
        """Open a game by its buttons. Returns its players, each with a live panel."""
        players = [
            name if isinstance(name, Player) else self.player(name, channel=channel)
            for name in names
        ]
        host = players[0]
        host.panel = await host.slash("new", channel, **options)
        lobby = self.table(channel)
        for guest in players[1:]:
            guest.panel = await guest.tap("Join", lobby)
        if (answer := await host.tap("Start", lobby)).private:
            host.panel = answer
        return players

    async def play(self, players, moves=1000):
        """Make up to `moves` moves by button. Returns whether the game is over."""
        for _ in range(moves):
            mover = self.on_turn(players)
            if mover is None:
                return True
            await mover.move()
        return False

    async def finish(self, *names, **options):
        players = await self.start(*names, **options)
        assert await self.play(players)
        return players

    @staticmethod
    def on_turn(players):
        return next((player for player in players if player.on_turn), None)

    def public(self, channel=None):
        channel_id, backend = (channel or self.channel).id, self.env.backend
        return [
            Seen(self, channel_id, message.id)
            for message in backend.messages[channel_id].values()
            if not message.is_ephemeral and message.components
        ]

    def alerts(self, channel=None):
        return [message for message in self.public(channel) if "<@" in message.text]

    def table(self, channel=None):
        """The newest public message that is a table's."""
        return [message for message in self.public(channel) if "<@" not in message.text][-1]

    def requests(self, method, path="", since=0):
        return [r for r in self.env.http_requests[since:] if r.method == method and path in r.path]

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.settings.database)) as database, database:
            return database.execute(query, values).fetchall()

    @property
    def moves(self):
        return self.sql("SELECT count(*) FROM moves")[0][0]

    async def stored(self, table_id=None):
        """A table as the database has it; by default the newest."""
        table_id = table_id or self.sql("SELECT max(id) FROM tables")[0][0]
        return await Store(self.client.services.database).tables.load(table_id)

    def audit(self):
        """What must hold of everything that the bot sends, in every test."""
        for request in self.env.http_requests:
            assert request.path != "/users/@me/channels", "the bot started a direct message"
            body = request.json if isinstance(request.json, dict) else {}
            body = body.get("data") or body
            if "components" in body:
                layouts.check_limits(body["components"])
                assert body["allowed_mentions"]["parse"] == []
        for messages in self.env.backend.messages.values():
            for message in messages.values():
                ids = [button["custom_id"] for button in layouts.buttons(message.components)]
                assert message.is_ephemeral or not any(i.startswith(PRIVATE_ACTIONS) for i in ids)


class QuickEnv(simcord.Env):
    """SimCord looks every 50 ms whether the bot is idle, which would be most of a test's time."""

    async def _settle_internal(self, **options):
        await super()._settle_internal(**options | {"idle": 0.001})


@asynccontextmanager
async def running(folder, *, faces=False, **settings):
    settings = Settings(_env_file=None, data_dir=folder, **{"computer_pace": 0} | settings)
    env = QuickEnv(bot.create_client(settings), shard_count=1, settle_timeout=8)
    if not faces:  # uploading them is most of a start's time
        env.inject_error("GET", "*/emojis", status=400, times=None)
    await env.start()
    try:
        world = World(env, settings)
        await env.settle()
        yield world
        world.audit()
        env.raise_errors()
    finally:
        await env.shutdown()
        await env.bot.services.close()
