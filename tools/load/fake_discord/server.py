"""The REST API: routes, rate limits, and the delay on every reply."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from time import monotonic

import orjson
from aiohttp import BodyPartReader, web

from tools.load.fake_discord import payloads
from tools.load.fake_discord.errors import Json, RefusedError
from tools.load.fake_discord.model import Channel, Interaction, Message, age_of
from tools.load.fake_discord.rates import Bucket, global_limit
from tools.load.fake_discord.state import DiscordState, present

TOKEN = "fake.not-a-real.token"
DELAY_SECONDS = 0.1
OLD_SECONDS = 3600  # after which a message's edits are limited


@dataclass(slots=True)
class _Call:
    """One request, and the headers of its reply."""

    method: str
    path: dict[str, str]
    body: Json
    now: float
    headers: dict[str, str] = field(default_factory=dict)


_Route = Callable[[_Call], object]


class Server:
    """A request takes effect, and is timed, as it arrives. Its reply leaves `delay` later."""

    def __init__(self, world: DiscordState, delay: float = DELAY_SECONDS) -> None:
        self.world = world
        self.port = 0
        self.requests = 0
        self.refusals: Counter[str] = Counter()  # by status and reason
        self.delay = delay
        self.unavailable = False  # every request gets a 503, while the gateway works
        self.passing = asyncio.Event()  # cleared, requests hang unanswered
        self.passing.set()
        self._global = global_limit()
        # A guess, since Discord's is unpublished.
        self._uploads = Bucket("emoji", limit=25, seconds=5)

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[Server]:
        runner = web.AppRunner(self._application(), access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096).start()
            self.port = runner.addresses[0][1]
            self.world.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
            yield self
        finally:
            self.world.gateway.drop()
            await runner.cleanup()

    def _application(self) -> web.Application:
        routes: dict[str, _Route] = {
            "/interactions/{id}/{token}/callback": self._callback,
            "/webhooks/{application}/{token}/messages/{message}": self._webhook_message,
            "/webhooks/{application}/{token}": self._follow_up,
            "/channels/{channel}/messages/{message}": self._channel_message,
            "/channels/{channel}/messages": self._post,
            "/channels/{channel}/threads": self._create_thread,
            "/channels/{channel}/thread-members/{user}": self._add_member,
            "/channels/{channel}": lambda call: payloads.channel(self._channel(call)),
            "/applications/@me": self._edit_application,
            "/applications/{application}/commands": self._commands,
            "/applications/{application}/emojis": self._emoji,
            "/users/@me": lambda call: payloads.user(payloads.BOT),
            "/oauth2/applications/@me": lambda call: (
                payloads.application() | self.world.application
            ),
            "/gateway/bot": self._gateway,
            "/{rest:.*}": _no_such_route,
        }
        application = web.Application(client_max_size=10 * 2**20)
        application.router.add_get("/gateway", self.world.gateway.serve)
        for path, route in routes.items():
            application.router.add_route("*", f"/api{path}", self._handler(route))
        return application

    def _handler(self, route: _Route) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            await self.passing.wait()
            try:
                call = _Call(request.method, request.match_info, await _body(request), monotonic())
            except ConnectionError:  # the client was killed halfway through sending
                return web.Response(status=400)
            self.requests += 1
            try:
                if self.unavailable:
                    raise RefusedError(503, 0, "Service Unavailable")
                if "token" not in call.path:
                    self._admit_bot(request, call.now)
                reply = route(call)
                status = 204 if reply is None else 200
            except RefusedError as refusal:
                self.refusals[f"{refusal.status} {refusal}"] += 1
                status, reply = refusal.status, refusal.body
                call.headers |= refusal.headers
            except Exception as error:
                self.refusals[f"500 {error!r}"] += 1
                raise
            body = None
            if reply is not None:
                body, call.headers["Content-Type"] = orjson.dumps(reply), "application/json"
            await asyncio.sleep(self.delay)
            return web.Response(status=status, body=body, headers=call.headers)

        return handle

    def _admit_bot(self, request: web.Request, now: float) -> None:
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise RefusedError(401, 0, "Unauthorized")
        self._global.take(now)

    def _callback(self, call: _Call) -> Json:
        event = self.world.acknowledge(call.path["token"], call.body, call.now)
        return payloads.callback(event, call.body["type"])

    def _follow_up(self, call: _Call) -> Json:
        return payloads.message(self.world.follow_up(self._webhook(call), call.body))

    def _webhook_message(self, call: _Call) -> Json | None:
        event = self._webhook(call)
        if call.path["message"] == "@original":
            return self._change(call, event.original)
        message = self.world.messages.get(int(call.path["message"]))
        reachable = message and (message.cause is event or message is event.original)
        return self._change(call, message if reachable else None)

    def _post(self, call: _Call) -> Json:
        return payloads.message(self.world.post(self._channel(call), call.body))

    def _channel_message(self, call: _Call) -> Json | None:
        channel = self._channel(call)
        message = self.world.messages.get(int(call.path["message"]))
        reachable = message and message.channel is channel and not message.only_for
        return self._change(call, message if reachable else None)

    def _change(self, call: _Call, found: Message | None) -> Json | None:
        message = present(found)
        if call.method == "DELETE":
            self.world.delete(message)
            return None
        if call.method == "PATCH":
            if not message.only_for and age_of(message.id) > OLD_SECONDS:
                message.channel.old_edits.take(call.now)
            self.world.edit(message, call.body)
        return payloads.message(message)

    def _webhook(self, call: _Call) -> Interaction:
        event = self.world.webhook(call.path["token"], call.now)
        event.bucket = event.bucket or Bucket("webhook", limit=5, seconds=2)
        call.headers = event.bucket.take(call.now)
        return event

    def _channel(self, call: _Call) -> Channel:
        channel = self.world.channels.get(int(call.path["channel"]))
        if channel is None:
            raise RefusedError(404, 10003, "Unknown Channel")
        if not channel.guild.has_bot_user or (
            channel.private and payloads.BOT.id not in channel.members
        ):
            raise RefusedError(403, 50001, "Missing Access")
        bucket = channel.buckets.setdefault(call.method, Bucket(call.method, limit=5, seconds=5))
        call.headers = bucket.take(call.now)
        return channel

    def _create_thread(self, call: _Call) -> Json:
        return payloads.channel(self.world.add_thread(self._channel(call), call.body["name"]))

    def _add_member(self, call: _Call) -> None:
        self._channel(call).members.add(int(call.path["user"]))

    def _edit_application(self, call: _Call) -> Json:
        self.world.application |= call.body
        return payloads.application() | self.world.application

    def _commands(self, call: _Call) -> Json | list[Json]:
        if call.method == "POST":
            return self.world.register([call.body], overwrite=False)[0]
        if call.method == "PUT":
            self.world.register(call.body["items"], overwrite=True)
        return self.world.commands

    def _emoji(self, call: _Call) -> Json:
        if call.method == "POST":
            call.headers = self._uploads.take(call.now)
            return self.world.add_emoji(call.body["name"])
        return {"items": self.world.emoji}

    def _gateway(self, call: _Call) -> Json:
        gateway = self.world.gateway
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": gateway.url, "shards": gateway.shards, "session_start_limit": starts}


def _no_such_route(call: _Call) -> None:
    raise RefusedError(
        404, 0, f"The fake Discord has no route for {call.method} /{call.path['rest']}"
    )


async def _body(request: web.Request) -> Json:
    """The request's JSON, wherever it is. A list comes back under "items"."""
    raw = b""
    if request.headers.get("Content-Type", "").startswith("multipart/"):
        async for part in await request.multipart():
            if isinstance(part, BodyPartReader) and part.name == "payload_json":
                raw = bytes(await part.read())
    else:
        raw = await request.read()
    body = orjson.loads(raw or b"{}")
    return body if isinstance(body, dict) else {"items": body}
