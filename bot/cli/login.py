"""Logging in to Discord, and what to tell the operator when that fails."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from pydantic import SecretStr

from bot.chat.proxy import proxy_of
from bot.chat.workarounds import omit_voice_warnings
from bot.cli.environment import env_file_warnings
from bot.cli.errors import OperatorError, TemporaryError
from bot.settings import Settings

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
        raise OperatorError("\n".join([MISSING, *env_file_warnings()]))
    if not re.fullmatch(r"[!-~]+", text):
        raise RejectedTokenError
    return text


async def application_of(token: SecretStr, settings: Settings) -> discord.AppInfo:
    """Ask Discord whose token this is. It opens no gateway session, so a running bot is safe."""
    omit_voice_warnings()
    with explained(settings):
        intents = discord.Intents(guilds=True)
        async with discord.Client(intents=intents, proxy=proxy_of(settings)) as client:
            await asyncio.wait_for(client.login(sendable(token)), _TIMEOUT)
            assert client.application
            return client.application


@contextmanager
def explained(settings: Settings) -> Iterator[None]:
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
    except aiohttp.ClientHttpProxyError as error:
        raise OperatorError(
            f"The proxy in HTTPS_PROXY refused to connect to Discord (HTTP {error.status}). "
            "Check its user name and password, and that it allows discord.com and discord.gg."
        ) from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise OperatorError(
            f"Cannot verify the certificate of {error.host}. Check the clock. If a proxy "
            "or an antivirus program inspects traffic, name its certificate in SSL_CERT_FILE. On "
            "macOS, run Python's Install Certificates.command."
        ) from None
    except aiohttp.ClientConnectorError as error:
        where = f"the proxy in HTTPS_PROXY, {error.host}" if proxy_of(settings) else error.host
        raise _unreachable(f"no connection to {where}: {error.strerror}") from None
    except TimeoutError:
        raise _unreachable("it did not answer in time") from None
    except aiohttp.ClientError, ConnectionError, discord.GatewayNotFound:
        raise _unreachable("the connection failed") from None


def _unreachable(cause: str) -> TemporaryError:
    return TemporaryError(
        f"Cannot reach Discord ({cause}). Check this machine's network, DNS and firewall, "
        "and https://discordstatus.com, then try again."
    )
