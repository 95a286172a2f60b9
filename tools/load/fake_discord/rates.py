"""Rate limits: one for the bot token as a whole, and one per route and channel or token."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf

from tools.load.fake_discord.errors import RateLimitedError

GLOBAL_PER_SECOND = 50


class SlidingWindow:
    """`limit` requests in any stretch of `seconds`, which refuses whatever a fixed one would."""

    def __init__(
        self, limit: int, seconds: float, refusal: Callable[[float], RateLimitedError]
    ) -> None:
        self._recent: deque[float] = deque([-inf] * limit, maxlen=limit)
        self._seconds = seconds
        self._refusal = refusal

    def take(self, now: float) -> None:
        if (wait := self._recent[0] + self._seconds - now) > 0:
            raise self._refusal(wait)
        self._recent.append(now)


def global_limit() -> SlidingWindow:
    return SlidingWindow(GLOBAL_PER_SECOND, 1, partial(RateLimitedError, is_global=True))


def old_edit_limit() -> SlidingWindow:
    """For a channel's messages that are over an hour old."""
    return SlidingWindow(3, 6, partial(RateLimitedError, is_global=False, code=30046))


@dataclass(slots=True)
class Bucket:
    """`limit` requests in a window of `seconds` that opens with the first of them."""

    name: str
    limit: int
    seconds: float
    _used: int = 0
    _resets: float = 0.0

    def take(self, now: float) -> dict[str, str]:
        """Count one request, and return the headers that tell the client what is left."""
        if now >= self._resets:
            self._used, self._resets = 0, now + self.seconds
        if self._used == self.limit:
            raise RateLimitedError(self._resets - now, is_global=False)
        self._used += 1
        return {
            "X-RateLimit-Bucket": self.name,
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(self.limit - self._used),
            "X-RateLimit-Reset-After": f"{self._resets - now + 0.001:.3f}",
        }
