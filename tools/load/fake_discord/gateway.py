"""The gateway: identify, heartbeats, shards, and resuming with the missed events replayed."""

import asyncio
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field

import orjson
from aiohttp import WSMsgType, web

from tools.load.fake_discord import payloads
from tools.load.fake_discord.errors import Json
from tools.load.fake_discord.model import Guild, snowflake

GUILD_MESSAGES = 1 << 9
_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
_REPLAYABLE = 5000


@dataclass(eq=False)
class _Session:
    """One shard's session, which outlives its connection so that it can resume."""

    shard: int
    intents: int
    id: str = field(default_factory=lambda: str(snowflake()))
    sequence: int = 0
    recent: deque[bytes] = field(default_factory=lambda: deque(maxlen=_REPLAYABLE))
    outbox: asyncio.Queue[bytes] | None = None  # None while disconnected

    def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = orjson.dumps({"op": _DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append(frame)
        if self.outbox:
            self.outbox.put_nowait(frame)


class Gateway:
    """Sends events to each shard's session."""

    def __init__(self, guilds: list[Guild], shards: int) -> None:
        self.url = ""
        self.shards = shards
        self.resumes = 0
        self.events_by_shard: Counter[int] = Counter()
        self._guilds = guilds
        # Cleared, nothing passes either way and no socket closes, as when a network goes silent.
        self.passing = asyncio.Event()
        self.passing.set()
        self._sessions: list[_Session] = []
        self._transports: set[asyncio.Transport] = set()

    @property
    def connected(self) -> bool:
        """Whether every shard is listening."""
        return len({session.shard for session in self._sessions if session.outbox}) == self.shards

    @property
    def connections(self) -> int:
        return sum(bool(session.outbox) for session in self._sessions)

    def dispatch(self, guild: Guild, event: str, data: Json, intent: int = 0) -> None:
        """Send an event to each session of the guild's shard that asked for `intent`."""
        shard = self._shard(guild)
        for session in self._sessions:
            if session.shard == shard and session.intents & intent == intent:
                self.events_by_shard[shard] += 1
                session.dispatch(event, data)

    def drop(self) -> None:
        """Cut every connection without a goodbye, as a network fault does."""
        for transport in self._transports:
            transport.abort()

    def forget(self) -> None:
        """End every session, so that `connected` speaks of the next program to connect."""
        self._sessions.clear()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        transport = request.transport
        assert transport
        self._transports.add(transport)
        outbox: asyncio.Queue[bytes] = asyncio.Queue()
        outbox.put_nowait(orjson.dumps({"op": _HELLO, "d": {"heartbeat_interval": 41_250}}))
        writer = asyncio.create_task(_write(socket, outbox, self.passing))
        try:
            async for frame in socket:
                await self.passing.wait()
                if frame.type is WSMsgType.TEXT:
                    self._receive(orjson.loads(frame.data), outbox)
        finally:
            writer.cancel()
            self._transports.discard(transport)
            for session in self._sessions:
                if session.outbox is outbox:
                    session.outbox = None
        return socket

    def _receive(self, frame: Json, outbox: asyncio.Queue[bytes]) -> None:
        if frame["op"] == _HEARTBEAT:
            # An instant reply can beat discord.py's note of sending, which it then logs as lag.
            reply = orjson.dumps({"op": _HEARTBEAT_ACK})
            asyncio.get_running_loop().call_later(0.1, outbox.put_nowait, reply)
        elif frame["op"] == _IDENTIFY:
            self._identify(frame["d"], outbox)
        elif frame["op"] == _RESUME:
            self._resume(frame["d"], outbox)

    def _identify(self, data: Json, outbox: asyncio.Queue[bytes]) -> None:
        shard = data.get("shard", [0, 1])
        session = _Session(shard[0], data["intents"], outbox=outbox)
        # One token may have several live sessions on a shard, and each gets every event.
        self._sessions = [old for old in self._sessions if old.outbox or old.shard != shard[0]]
        self._sessions.append(session)
        guilds = [
            each for each in self._guilds if self._shard(each) == shard[0] and each.has_bot_user
        ]
        ready = {
            "v": 10,
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": shard,
            "user": payloads.user(payloads.BOT),
            "application": payloads.application(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", payloads.guild(guild))

    def _resume(self, data: Json, outbox: asyncio.Queue[bytes]) -> None:
        for session in self._sessions:
            missed = session.sequence - (data["seq"] or 0)
            if session.id == data["session_id"] and missed <= len(session.recent):
                for frame in list(session.recent)[len(session.recent) - missed :]:
                    outbox.put_nowait(frame)
                session.outbox = outbox
                session.dispatch("RESUMED", {})
                self.resumes += 1
                return
        outbox.put_nowait(orjson.dumps({"op": _INVALID, "d": False}))

    def _shard(self, guild: Guild) -> int:
        return (guild.id >> 22) % self.shards


async def _write(
    socket: web.WebSocketResponse, outbox: asyncio.Queue[bytes], passing: asyncio.Event
) -> None:
    with suppress(ConnectionError):
        while True:
            frame = await outbox.get()
            await passing.wait()
            await socket.send_frame(frame, WSMsgType.TEXT)
