"""Reaching Discord through the operator's proxy."""

from contextlib import suppress
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

from aiohttp import BasicAuth
from yarl import URL

from bot.chat.workarounds import api_host
from bot.settings import Settings


class ProxyError(Exception):
    """HTTPS_PROXY applies to Discord, and cannot be used."""


def proxy_of(settings: Settings) -> str | None:
    """None if there is none, or NO_PROXY names Discord."""
    if not settings.https_proxy:
        return None
    if proxy_bypass_environment(api_host(), {"no": settings.no_proxy}):
        return None
    address = settings.https_proxy.get_secret_value().strip()
    address = address if "://" in address else f"http://{address}"
    with suppress(ValueError):  # whose message could quote the password
        url = URL(address)
        if login := BasicAuth.from_url(url):
            login.encode()
        if url.scheme in ("http", "https") and url.host and str(url.relative()) in ("", "/"):
            return address
    raise ProxyError
