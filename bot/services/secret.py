"""Values that only this installation can work out."""

from __future__ import annotations

import hmac
import secrets

from bot.storage import Store


class Secret:
    """A key that never leaves the database, and the keyed hashes made with it."""

    def __init__(self, store: Store) -> None:
        self._metadata = store.metadata
        self._key = b""

    async def load(self) -> None:
        key = await self._metadata.get("daily secret")
        if key is None:
            key = secrets.token_bytes(32)
            await self._metadata.put("daily secret", key)
        self._key = key

    def digest(self, text: str) -> bytes:
        return hmac.digest(self._key, text.encode(), "sha256")
