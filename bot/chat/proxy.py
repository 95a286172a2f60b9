"""Reaching Discord through the operator's proxy."""

from __future__ import annotations

from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

from bot.chat.workarounds import api_host
from bot.settings import Settings


def proxy_of(settings: Settings) -> str | None:
    """None if there is none, or NO_PROXY names Discord."""
    if not settings.https_proxy:
        return None
    if proxy_bypass_environment(api_host(), {"no": settings.no_proxy}):
        return None
    return settings.https_proxy.get_secret_value()
