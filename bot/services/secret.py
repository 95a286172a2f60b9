"""Values that only this installation can work out."""

import hmac
import secrets

from bot.storage import Store
from bot.storage.metadata import SECRET


class Secret:
    """A key that never leaves the database, and the keyed hashes made with it."""

    def __init__(self, store: Store) -> None:
        self._metadata = store.metadata
        self._key = b""

    async def load(self) -> None:
        key = await self._metadata.get(SECRET)
        if key is None:
            key = secrets.token_bytes(32)
            await self._metadata.put(SECRET, key)
        self._key = key

    def is_key(self, key: bytes) -> bool:
        return key == self._key

    def digest(self, text: str, key: bytes | None = None) -> bytes:
        """`key` is another database's, to recognise its hashes."""
        return hmac.digest(key or self._key, text.encode(), "sha256")
