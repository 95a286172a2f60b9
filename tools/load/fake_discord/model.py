"""What the fake Discord remembers: channels, users, messages and interactions."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from tools.load.fake_discord import components
from tools.load.fake_discord.errors import InvalidBodyError, Json
from tools.load.fake_discord.rates import Bucket, SlidingWindow, old_edit_limit

EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
_DISCORD_EPOCH_MS = 1_420_070_400_000
_serial = count()


def snowflake(age: float = 0) -> int:
    """A new id. Clients read the time out of it."""
    return (int((time.time() - age) * 1000) - _DISCORD_EPOCH_MS) << 22 | next(_serial) & 0x3FFFFF


def age_of(id_: int) -> float:
    return time.time() - ((id_ >> 22) + _DISCORD_EPOCH_MS) / 1000


@dataclass(slots=True, eq=False)
class Guild:
    """A server."""

    id: int
    locale: str
    channels: list[Channel] = field(default_factory=list)
    has_bot_user: bool = True  # or else only the commands, as the default install link adds
    installed_by: User | None = None  # it has nothing of the app, but this member has it
    is_group_dm: bool = False
    hides_external_apps: bool = False  # their answers are all made ephemeral


@dataclass(slots=True, eq=False)
class Channel:
    """A text channel, with its rate limits."""

    guild: Guild
    id: int = field(default_factory=snowflake)
    # Told of each message that is posted, edited or deleted here, ephemeral ones included.
    watcher: Callable[[Message], None] = lambda message: None
    buckets: dict[str, Bucket] = field(default_factory=dict)
    nonces: dict[str, Message] = field(default_factory=dict)
    old_edits: SlidingWindow = field(default_factory=old_edit_limit)
    name: str = "table"
    parent: Channel | None = None  # set for a thread
    private: bool = False  # a thread that only its members can use
    members: set[int] = field(default_factory=set)


@dataclass(slots=True, eq=False)
class User:
    """A member of every server."""

    locale: str = "en-US"
    manages_server: bool = False
    id: int = field(default_factory=snowflake)


@dataclass(slots=True, eq=False)
class Message:
    """A message as it stands now."""

    channel: Channel
    cause: Interaction | None = None  # None if it was posted with the bot token
    flags: int = 0
    id: int = field(default_factory=snowflake)
    content: str = ""
    layout: list[Json] = field(default_factory=list)
    parts: list[Json] = field(default_factory=list)  # the layout, flattened
    attachments: list[Json] = field(default_factory=list)
    pings: list[int] = field(default_factory=list)  # the users whom posting it notified
    deleted: bool = False

    @property
    def only_for(self) -> User | None:
        """The one user who sees it, if it is ephemeral."""
        return self.cause.user if self.cause and self.flags & EPHEMERAL else None

    @property
    def buttons(self) -> list[Json]:
        """Those that send an interaction when tapped."""
        return [
            part
            for part in self.parts
            if part["type"] == components.BUTTON
            and "custom_id" in part
            and not part.get("disabled")
        ]

    @property
    def notification(self) -> str:
        """What a phone shows to those whom it pings. A layout's text is not part of it."""
        return self.content

    @property
    def text(self) -> str:
        return "\n".join([self.content, *(p["content"] for p in self.parts if "content" in p)])

    def write(self, body: Json) -> None:
        """Take on what `body` sets, or raise `InvalidBodyError` and stay unchanged."""
        flags = self.flags & ~LOADING | (body.get("flags") or 0) & COMPONENTS_V2
        content = body.get("content", self.content) or ""
        if flags & COMPONENTS_V2:
            if content or body.get("embeds"):
                raise InvalidBodyError("content or embeds beside Components V2")
            if "components" in body or not self.layout:
                layout = body.get("components") or []
                self.parts, self.layout = components.accept(layout), layout
        elif not 0 < len(content) <= 2000:
            raise InvalidBodyError("content not 1 to 2,000 characters long")
        elif "components" in body:
            self.parts, self.layout = (
                components.accept_classic(body["components"]),
                body["components"],
            )
        self.flags, self.content = flags, content
        self.attachments = body.get("attachments", self.attachments)


@dataclass(slots=True, eq=False)
class Interaction:
    """A tap or command, and how far the bot has answered it."""

    user: User
    channel: Channel
    sent: float
    clicked: Message | None  # None for a command
    # Called once: with the time of the acknowledgement, or with None at the deadline.
    on_answer: Callable[[Interaction, float | None], None] | None
    id: int = field(default_factory=snowflake)
    deadline: asyncio.TimerHandle | None = None
    answered: bool = False
    original: Message | None = None  # what "@original" means
    bucket: Bucket | None = None
    follow_ups: int = 0

    @property
    def token(self) -> str:
        """As long as a real one, which the bot has to keep in memory."""
        return f"{self.id}-".ljust(210, "t")
