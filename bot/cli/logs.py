"""Logging to standard error, with no token and no hand in it."""

import logging
import re

from bot.chat.workarounds import omit_voice_warnings
from bot.settings import Settings

# An interaction's token is part of its URLs, which aiohttp quotes in its errors.
_TOKEN_IN_URL = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/\s'\"?]+")
_PASSWORD_IN_URL = re.compile(r"(://[^/\s:@]+:)\S+@")  # a proxy's


class _Redacting(logging.Formatter):
    """Works on the finished text, so that tracebacks are covered too."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _TOKEN_IN_URL.sub(r"\1[token]", super().format(record))
        text = _PASSWORD_IN_URL.sub(r"\1[password]@", text)
        return text.replace(self._token, "[token]") if self._token else text


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(settings.token.get_secret_value()))
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    # Only libraries log at debug: discord.py would quote every payload and aiosqlite every deal.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler])
    logging.captureWarnings(True)
    omit_voice_warnings()
