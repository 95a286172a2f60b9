"""Discord's refusals."""

from typing import Any

type Json = dict[str, Any]

GLOBAL_LIMIT = "Global rate limit"


class RefusedError(Exception):
    """Becomes an error reply with Discord's status and code."""

    def __init__(self, status: int, code: int, text: str) -> None:
        super().__init__(text)
        self.status = status
        self.body: Json = {"code": code, "message": text}
        self.headers: dict[str, str] = {}


class InvalidBodyError(RefusedError):
    """A message that breaks one of Discord's limits."""

    def __init__(self, fault: str) -> None:
        super().__init__(400, 50035, f"Invalid Form Body: {fault}")


class RateLimitedError(RefusedError):
    """A 429."""

    def __init__(self, retry_after: float, *, is_global: bool, code: int = 0) -> None:
        super().__init__(429, code, GLOBAL_LIMIT if is_global else "Route rate limit")
        self.body |= {"retry_after": round(retry_after + 0.001, 3), "global": is_global}
        # Without Via, discord.py takes a 429 for a Cloudflare ban and does not retry.
        self.headers = {"Via": "1.1 google", "Retry-After": str(int(retry_after) + 1)}
