"""Discord's state and rules, apart from HTTP: what users do, and what a bot may do in reply."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from time import monotonic

from tools.load.fake_discord import payloads
from tools.load.fake_discord.errors import InvalidBodyError, Json, RefusedError
from tools.load.fake_discord.gateway import GUILD_MESSAGES, Gateway
from tools.load.fake_discord.model import (
    EPHEMERAL,
    LOADING,
    Channel,
    Guild,
    Interaction,
    Message,
    User,
    snowflake,
)

ACK_SECONDS = 3.0
TOKEN_SECONDS = 15 * 60.0
MOST_FOLLOW_UPS = 5  # through a user install
_USER_INSTALL, _PRIVATE_CHANNEL = 1, 2
_CHANNELS_PER_GUILD = 10
_REPLY, _DEFER_REPLY, _DEFER_UPDATE, _UPDATE = 4, 5, 6, 7

type OnAnswer = Callable[[Interaction, float | None], None]


class DiscordState:
    """Holds the servers and messages, and applies what users and the bot do to them."""

    def __init__(self, shards: int = 1, guild_locale: str = "en-US") -> None:
        self.guilds: list[Guild] = []
        self.gateway = Gateway(self.guilds, shards)
        self.channels: dict[int, Channel] = {}
        self.messages: dict[int, Message] = {}
        self.application: Json = {}  # what has been changed from a new one's settings
        self.commands: list[Json] = []
        self.emoji: list[Json] = []
        self._guild_locale = guild_locale
        self._interactions: OrderedDict[int, Interaction] = OrderedDict()  # oldest first

    def add_channel(self) -> Channel:
        """Add channels before the bot connects: it hears of them only then."""
        shards, number = self.gateway.shards, len(self.channels)
        if number % (_CHANNELS_PER_GUILD * shards) == 0:
            for _ in range(shards):  # consecutive timestamps put one guild on each shard
                self.guilds.append(Guild((2**38 + len(self.guilds)) << 22, self._guild_locale))
        channel = Channel(self.guilds[-1 - number % shards])
        channel.guild.channels.append(channel)
        self.channels[channel.id] = channel
        return channel

    def add_chat_without_bot(self, installer: User, *, is_group_dm: bool) -> Channel:
        """Only `installer` has the commands there, and the bot's own token reaches nothing."""
        place = Guild(snowflake(), self._guild_locale, [], False, installer, is_group_dm)
        channel = Channel(place)
        self.channels[channel.id] = channel
        return channel

    def age_tokens(self, seconds: float) -> None:
        for event in self._interactions.values():
            event.sent -= seconds

    def add_thread(self, parent: Channel, name: str, *, private: bool = False) -> Channel:
        thread = Channel(
            parent.guild, name=name, parent=parent, private=private, watcher=parent.watcher
        )
        self.channels[thread.id] = thread
        return thread

    # What users do

    def click(self, user: User, message: Message, button: Json, on_answer: OnAnswer) -> Interaction:
        data = {"component_type": 2, "id": button["id"], "custom_id": button["custom_id"]}
        return self._send(Interaction(user, message.channel, monotonic(), message, on_answer), data)

    def command(
        self, user: User, channel: Channel, name: str, options: Json, on_answer: OnAnswer
    ) -> Interaction:
        """Run a subcommand that the bot has registered, such as "scout new"."""
        group_name, sub_name = name.split()
        group = _named(self.commands, group_name)
        if installer := channel.guild.installed_by:
            context = _PRIVATE_CHANNEL if channel.guild.is_group_dm else 0
            listed = _USER_INSTALL in group["integration_types"] and context in group["contexts"]
            if user is not installer or not listed:
                raise LookupError("that person has no such command there")
        declared = _named(group["options"], sub_name).get("options", [])
        given = [
            {"name": key, "type": _named(declared, key)["type"], "value": value}
            for key, value in options.items()
        ]
        sub = {"name": sub_name, "type": 1, "options": given}
        data = {"id": group["id"], "name": group_name, "type": 1, "options": [sub]}
        return self._send(Interaction(user, channel, monotonic(), None, on_answer), data)

    def _send(self, event: Interaction, data: Json) -> Interaction:
        known = self._interactions
        while known and event.sent - next(iter(known.values())).sent > TOKEN_SECONDS:
            known.popitem(last=False)
        known[event.id] = event
        event.deadline = asyncio.get_running_loop().call_later(ACK_SECONDS, _settle, event, None)
        payload = payloads.interaction(event, data)
        self.gateway.dispatch(event.channel.guild, "INTERACTION_CREATE", payload)
        return event

    # What a bot does

    def acknowledge(self, token: str, body: Json, now: float) -> Interaction:
        event = self._interaction(token)
        if event and event.answered:
            raise RefusedError(400, 40060, "Interaction has already been acknowledged")
        if event is None or event.deadline is None or now - event.sent > ACK_SECONDS:
            raise RefusedError(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data") or {}
        if kind == _REPLY:
            event.original = self.post(event.channel, data, event)
        elif kind == _DEFER_REPLY:
            flags = data.get("flags", 0) & EPHEMERAL | LOADING
            event.original = self._publish(Message(event.channel, event, flags), "MESSAGE_CREATE")
        elif kind in (_DEFER_UPDATE, _UPDATE) and event.clicked:
            event.original = self.edit(event.clicked, data) if kind == _UPDATE else event.clicked
        else:
            raise InvalidBodyError(f"callback type {kind}")
        event.answered = True
        _settle(event, now)
        return event

    def webhook(self, token: str, now: float) -> Interaction:
        """The interaction behind a token that may still be used."""
        event = self._interaction(token)
        if event is None or now - event.sent > TOKEN_SECONDS:
            raise RefusedError(401, 50027, "Invalid Webhook Token")
        if not event.answered:
            raise RefusedError(404, 10015, "Unknown Webhook")
        return event

    def follow_up(self, event: Interaction, body: Json) -> Message:
        event.follow_ups += 1
        if event.channel.guild.installed_by and event.follow_ups > MOST_FOLLOW_UPS:
            raise RefusedError(
                400, 40094, "This interaction has hit the maximum number of follow ups"
            )
        if event.original and event.original.flags & LOADING:
            return self.edit(event.original, body)  # and keeps the deferral's visibility
        return self.post(event.channel, body, event)

    def post(self, channel: Channel, body: Json, cause: Interaction | None = None) -> Message:
        nonce = str(body["nonce"]) if body.get("enforce_nonce") else ""
        if len(nonce) > 25:
            raise InvalidBodyError("a nonce over 25 characters")
        if nonce in channel.nonces:
            return channel.nonces[nonce]
        hidden = channel.guild.hides_external_apps or (body.get("flags") or 0) & EPHEMERAL
        message = Message(channel, cause, EPHEMERAL if hidden else 0)
        message.write(body)
        allowed = (body.get("allowed_mentions") or {}).get("users", ())
        message.pings = [int(user) for user in allowed if f"<@{user}>" in message.text]
        if nonce:
            channel.nonces[nonce] = message
        return self._publish(message, "MESSAGE_CREATE")

    def edit(self, message: Message, body: Json) -> Message:
        present(message).write(body)
        return self._publish(message, "MESSAGE_UPDATE")

    def delete(self, message: Message) -> None:
        present(message).deleted = True
        self._publish(message, "MESSAGE_DELETE")
        del self.messages[message.id]

    def register(self, commands: list[Json], *, overwrite: bool) -> list[Json]:
        """A command keeps its id for as long as its name."""
        allowed = (payloads.application() | self.application)["integration_types_config"]
        if any(
            str(kind) not in allowed
            for each in commands
            for kind in each.get("integration_types") or ()
        ):
            raise InvalidBodyError("an install type that the application does not allow")
        names = {command["name"] for command in commands}
        others = [command for command in self.commands if command["name"] not in names]
        if overwrite and any(command["type"] == payloads.ENTRY_POINT for command in others):
            raise RefusedError(400, 50240, "A bulk update cannot remove the Entry Point command")
        ids = {command["name"]: command["id"] for command in self.commands}
        ours = {"application_id": payloads.APPLICATION_ID, "version": "1"}
        added = [
            {**each, **ours, "id": ids.get(each["name"], str(snowflake()))} for each in commands
        ]
        self.commands = added if overwrite else others + added
        return added

    def add_emoji(self, name: str) -> Json:
        if any(emoji["name"] == name for emoji in self.emoji):
            raise InvalidBodyError("an emoji's name is taken")
        self.emoji.append({"id": str(snowflake()), "name": name, "animated": False})
        return self.emoji[-1]

    def _publish(self, message: Message, event: str) -> Message:
        self.messages[message.id] = message
        if not message.only_for and message.channel.guild.has_bot_user:
            # A bot hears of its own public messages too, and pays to parse them.
            guild = message.channel.guild
            data = payloads.message(message) | {"guild_id": str(guild.id)}
            self.gateway.dispatch(guild, event, data, GUILD_MESSAGES)
        message.channel.watcher(message)
        return message

    def _interaction(self, token: str) -> Interaction | None:
        number = token.partition("-")[0]
        return self._interactions.get(int(number)) if number.isdecimal() else None


def present(message: Message | None) -> Message:
    if message is None or message.deleted:
        raise RefusedError(404, 10008, "Unknown Message")
    return message


def _settle(event: Interaction, answered_at: float | None) -> None:
    assert event.deadline and event.on_answer
    event.deadline.cancel()
    on_answer, event.deadline, event.on_answer = event.on_answer, None, None
    on_answer(event, answered_at)


def _named(items: list[Json], name: str) -> Json:
    for item in items:
        if item["name"] == name:
            return item
    raise LookupError(f"the bot has registered no command or option called {name!r}")
