"""Rate limits: one for the bot token as a whole, and one per route and channel or token."""

from collections import deque
from dataclasses import dataclass

from tools.load.fake_discord.errors import RateLimitedError

GLOBAL_PER_SECOND = 50


class GlobalLimit:
    """A sliding second, which refuses whatever any fixed one would."""

    def __init__(self) -> None:
        self._recent: deque[float] = deque(maxlen=GLOBAL_PER_SECOND)

    def take(self, now: float) -> None:
        if len(self._recent) == GLOBAL_PER_SECOND and (wait := self._recent[0] + 1 - now) > 0:
            raise RateLimitedError(wait, is_global=True)
        self._recent.append(now)


class OldEditLimit:
    """Three edits in any six seconds, of a channel's messages that are over an hour old."""

    def __init__(self) -> None:
        self._recent: deque[float] = deque(maxlen=3)

    def take(self, now: float) -> None:
        if len(self._recent) == 3 and (wait := self._recent[0] + 6 - now) > 0:
            raise RateLimitedError(wait, is_global=False, code=30046)
        self._recent.append(now)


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
