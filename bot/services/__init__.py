"""Everything that a front end may ask for. Nothing here knows of Discord or words a sentence."""

from bot.services.container import Services
from bot.storage import StorageError

__all__ = ["Services", "StorageError"]
