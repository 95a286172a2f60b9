"""The fake Discord refuses what Discord refuses, or a clean load run would prove nothing."""

import asyncio
import copy
import subprocess
import sys

import aiohttp
import pytest
from simcord.components import ComponentValidationError, validate_components

from tools.load.fake_discord import components, payloads, state
from tools.load.fake_discord.errors import InvalidBodyError
from tools.load.fake_discord.model import COMPONENTS_V2, EPHEMERAL, Message, User, snowflake
from tools.load.fake_discord.server import TOKEN, Server
from tools.load.fake_discord.state import DiscordState


def text(content="Hello"):
    return {"type": 10, "content": content}


def button(custom_id="a", label="Go"):
    return {"type": 2, "style": 1, "custom_id": custom_id, "label": label}


def row(*children):
    return {"type": 1, "components": list(children)}


def box(*children):
    return {"type": 17, "components": list(children)}


def menu(options):
    choices = [{"label": str(n), "value": str(n)} for n in range(options)]
    return {"type": 3, "custom_id": "menu", "options": choices}


def body(*layout, flags=0, **more):
    return {"flags": COMPONENTS_V2 | flags, "components": list(layout), **more}


@pytest.mark.parametrize(
    ("allowed", "refused"),
    [
        ([box(*[text() for _ in range(39)])], [box(*[text() for _ in range(39)]), text()]),
        ([text("x" * 2000), text("x" * 2000)], [text("x" * 2000), text("x" * 2001)]),
        ([row(*map(button, "abcde"))], [row(*map(button, "abcdef"))]),
        ([row(button("x" * 100))], [row(button("x" * 101))]),
        ([row(button(label="x" * 80))], [row(button(label="x" * 81))]),
        ([row(button("a")), row(button("b"))], [row(button("a")), row(button("a"))]),
        ([row(menu(25))], [row(menu(26))]),
        ([row(menu(1))], [row(menu(1), button())]),
        ([box(row(button()))], [box(button())]),
        ([box(text())], [box(box(text()))]),
        ([text(" x")], [text("")]),
        ([row(button())], [row()]),
        (
            [{"type": 9, "components": [text()], "accessory": button()}],
            [{"type": 9, "components": [text()]}],
        ),
    ],
)
def test_component_limits_fall_where_simcords_do(allowed, refused):
    validate_components(allowed, flags=COMPONENTS_V2)
    components.accept(copy.deepcopy(allowed))
    with pytest.raises(ComponentValidationError):
        validate_components(refused, flags=COMPONENTS_V2)
    with pytest.raises(InvalidBodyError):
        components.accept(refused)


class Caller:
    """A bot's side of the REST API."""

    def __init__(self, server, session):
        self.world = server.world
        self.channel = self.world.add_channel()
        self._session = session

    async def __call__(self, method, path, json=None, token=TOKEN):
        headers = {"Authorization": f"Bot {token}"}
        async with self._session.request(method, f"/api{path}", json=json, headers=headers) as got:
            return got.status, await got.json() if got.status != 204 else None

    def click(self):
        """Returns the interaction's token, and a future for the time of its acknowledgement."""
        message = self.world.post(self.channel, body(row(button())))
        answered = asyncio.get_running_loop().create_future()
        event = self.world.click(
            User(), message, message.buttons[0], lambda _, at: answered.set_result(at)
        )
        return event.token, answered

    async def acknowledge(self, token, kind=6, data=None):
        return await self("POST", f"/interactions/1/{token}/callback", {"type": kind, "data": data})


@pytest.fixture
async def call():
    async with (
        Server(DiscordState(), delay=0).listening() as server,
        aiohttp.ClientSession(f"http://127.0.0.1:{server.port}") as session,
    ):
        yield Caller(server, session)


def code(reply):
    status, content = reply
    return status, content.get("code")


async def test_an_interaction_is_acknowledged_once(call):
    token, answered = call.click()
    assert code(await call("POST", f"/webhooks/1/{token}", body(text()))) == (404, 10015)
    assert code(await call.acknowledge(token, 7, body(row()))) == (400, 50035)
    assert not answered.done()
    assert code(await call.acknowledge(token)) == (200, None)
    assert answered.result() is not None
    assert code(await call.acknowledge(token)) == (400, 40060)


async def test_an_interaction_is_gone_after_its_deadline(call, monkeypatch):
    monkeypatch.setattr(state, "ACK_SECONDS", 0)
    token, answered = call.click()
    assert await answered is None
    assert code(await call.acknowledge(token)) == (404, 10062)


async def test_a_token_expires(call, monkeypatch):
    token, _ = call.click()
    await call.acknowledge(token)
    edit = ("PATCH", f"/webhooks/1/{token}/messages/@original", body(text()))
    assert code(await call(*edit)) == (200, None)
    monkeypatch.setattr(state, "TOKEN_SECONDS", 0)
    assert code(await call(*edit)) == (401, 50027)


async def test_the_bot_token_cannot_reach_an_ephemeral_message(call):
    token, _ = call.click()
    _, reply = await call.acknowledge(token, 4, body(text(), flags=EPHEMERAL))
    path = f"/channels/{call.channel.id}/messages/{reply['resource']['message']['id']}"
    assert code(await call("PATCH", path, body(text()))) == (404, 10008)


async def test_a_channel_takes_five_posts_at_a_time(call):
    post = ("POST", f"/channels/{call.channel.id}/messages", body(text()))
    replies = await asyncio.gather(*(call(*post) for _ in range(6)))
    assert sorted(status for status, _ in replies) == [200] * 5 + [429]
    assert [reply["global"] for status, reply in replies if status == 429] == [False]


async def test_the_bot_token_has_a_global_limit_and_interactions_do_not(call):
    replies = await asyncio.gather(*(call("GET", "/users/@me") for _ in range(300)))
    refused = [reply for status, reply in replies if status == 429]
    assert 0 < len(refused) <= 250
    assert all(reply["global"] and reply["retry_after"] > 0 for reply in refused)
    assert code(await call.acknowledge(call.click()[0])) == (200, None)


async def test_a_nonce_prevents_a_second_post(call):
    once = body(text(), nonce="turn-1", enforce_nonce=True)
    post = ("POST", f"/channels/{call.channel.id}/messages", once)
    assert (await call(*post))[1]["id"] == (await call(*post))[1]["id"]


async def test_only_plain_content_reaches_a_phone_and_a_layout_never_becomes_plain(call):
    path, pinging = f"/channels/{call.channel.id}/messages", {"allowed_mentions": {"users": [1]}}
    plain = {"content": "<@1> go", "components": [row(button())], **pinging}
    layout = call.world.post(call.channel, body(text("<@1> go"), **pinging))
    assert (layout.pings, layout.notification) == ([1], "")
    assert call.world.post(call.channel, plain).notification == "<@1> go"
    assert code(await call("PATCH", f"{path}/{layout.id}", plain)) == (400, 50035)
    assert code(await call("POST", path, {"content": "x", "components": [text()]})) == (400, 50035)


async def test_a_message_over_an_hour_old_takes_three_edits_at_a_time(call):
    old = Message(call.channel, id=snowflake(age=3601))
    call.world.messages[old.id] = old
    edit = ("PATCH", f"/channels/{call.channel.id}/messages/{old.id}", body(text()))
    assert [code(await call(*edit)) for _ in range(4)] == [(200, None)] * 3 + [(429, 30046)]


async def test_a_private_thread_is_closed_until_the_bot_is_added(call):
    thread = call.world.add_thread(call.channel, "ours", private=True)
    post = ("POST", f"/channels/{thread.id}/messages", body(text()))
    assert code(await call(*post)) == (403, 50001)
    thread.members.add(payloads.BOT.id)
    assert code(await call(*post)) == (200, None)


async def test_a_burst_of_emoji_is_limited_and_a_name_is_taken_once(call):
    def upload(name):
        return call("POST", "/applications/1/emojis", {"name": name})

    assert [(await upload("one"))[0] for _ in range(2)] == [200, 400]
    assert 429 in [status for status, _ in await asyncio.gather(*map(upload, map(str, range(30))))]


async def test_a_wrong_token_is_refused(call):
    assert (await call("GET", "/users/@me", token="other"))[0] == 401


def test_a_confined_program_reaches_only_its_own_port():
    program = """
import socket
from tools.load.launch import confine
mine, other = socket.create_server(("127.0.0.1", 0)), socket.create_server(("127.0.0.1", 0))
confine(mine.getsockname()[1])
socket.create_connection(mine.getsockname())
print("reached")
socket.socket().connect(other.getsockname())
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ran.stdout == "reached\n"
    assert "PermissionError: a load run may reach only its fake Discord" in ran.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no uvloop")
@pytest.mark.parametrize(
    "attempt",
    [
        "asyncio.open_connection(*address)",
        "loop.sock_connect(client, address)",
        "loop.getaddrinfo(*address)",
    ],
)
def test_so_does_one_on_uvloop(attempt):
    program = f"""
import asyncio, socket
from bot.cli.lifetime import complete
from tools.load.launch import confine

async def reach(address):
    loop, client = asyncio.get_running_loop(), socket.socket()
    client.setblocking(False)
    await {attempt}
    print("reached on", type(loop).__base__.__module__)

mine, other = socket.create_server(("127.0.0.1", 0)), socket.create_server(("127.0.0.1", 0))
confine(mine.getsockname()[1])
for server in (mine, other):
    complete(reach(server.getsockname()), fast=True)
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ran.stdout == "reached on uvloop\n"
    assert "PermissionError: a load run may reach only its fake Discord" in ran.stderr
