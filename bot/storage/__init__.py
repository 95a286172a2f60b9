"""All of the SQL, one module to a subject."""

from __future__ import annotations

from bot.storage.boards import Boards
from bot.storage.dailies import Dailies
from bot.storage.database import ConflictError, Database, StorageError, backup
from bot.storage.games import Games
from bot.storage.notes import Notes
from bot.storage.people import People
from bot.storage.results import Results
from bot.storage.servers import Servers

__all__ = ["ConflictError", "Database", "StorageError", "Store", "backup"]


class Store:
    def __init__(self, database: Database) -> None:
        self.boards = Boards(database)
        self.dailies = Dailies(database)
        self.games = Games(database)
        self.notes = Notes(database)
        self.people = People(database)
        self.results = Results(database)
        self.servers = Servers(database)
