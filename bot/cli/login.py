"""Logging in to Discord, and what to tell the operator when that fails."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from pydantic import SecretStr

from bot.chat.workarounds import omit_voice_warnings
from bot.cli.errors import OperatorError, TemporaryError

PORTAL_STEPS = """\
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
     Leave the privileged intents off: the bot needs none."""
_WHERE_IT_GOES = """
  3. Run scout-bot in a terminal and paste the token when asked,
     or put DISCORD_TOKEN=<the token> in .env or in the environment."""
MISSING = (
    f"DISCORD_TOKEN is not set. To get a token:\n{PORTAL_STEPS}{_WHERE_IT_GOES}\n"
    "To play without Discord, run: scout-bot demo"
)

_AUTHENTICATION_FAILED = 4004  # how the gateway closes when the token is reset
_TIMEOUT = 30  # seconds


class RejectedTokenError(OperatorError):
    """Discord does not accept the token."""

    def __init__(self) -> None:
        super().__init__(
            "DISCORD_TOKEN was rejected. It must be the bot's latest token, not the application "
            "ID, public key or client secret.\n"
            "To get one, open https://discord.com/developers/applications, choose your "
            "application, then Bot, then Reset Token.\n"
            "Put it in .env or in the environment. If both have one, the environment's is used."
        )


def sendable(token: SecretStr) -> str:
    """The token's text, unless it is missing or holds characters that no token has."""
    text = token.get_secret_value()
    if not text:
        raise OperatorError(MISSING)
    if not re.fullmatch(r"[!-~]+", text):
        raise RejectedTokenError
    return text


async def application_of(token: SecretStr) -> discord.AppInfo:
    """Ask Discord whose token this is. It opens no gateway session, so a running bot is safe."""
    omit_voice_warnings()
    with explained():
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await asyncio.wait_for(client.login(sendable(token)), _TIMEOUT)
            assert client.application
            return client.application


@contextmanager
def explained() -> Iterator[None]:
    """The libraries' own messages are left out, because they can quote a request."""
    try:
        yield
    except discord.LoginFailure:
        raise RejectedTokenError from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise RejectedTokenError from None
        raise _unreachable(f"it closed the connection with code {error.code}") from None
    except discord.HTTPException as error:
        if error.status == 401:
            raise RejectedTokenError from None
        raise _unreachable(f"the answer was HTTP {error.status}") from None
    except aiohttp.ClientConnectorError as error:
        raise _unreachable(f"no connection to {error.host}: {error.strerror}") from None
    except TimeoutError:
        raise _unreachable("it did not answer in time") from None
    except (aiohttp.ClientError, ConnectionError, discord.GatewayNotFound):
        raise _unreachable("the connection failed") from None


def _unreachable(cause: str) -> TemporaryError:
    return TemporaryError(
        f"Cannot reach Discord ({cause}). Check this machine's network, DNS and firewall, "
        "and https://discordstatus.com, then try again."
    )
