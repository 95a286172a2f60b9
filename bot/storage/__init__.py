"""All of the SQL, one module to a subject."""

from bot.storage.backups import backup
from bot.storage.boards import BoardStore
from bot.storage.calls import CallStore
from bot.storage.dailies import DailyStore
from bot.storage.database import ConflictError, Database, StorageError, UnreadableError
from bot.storage.done_once import DoneOnceStore
from bot.storage.events import EventStore
from bot.storage.history import HistoryStore
from bot.storage.messages import MessageStore
from bot.storage.metadata import MetadataStore
from bot.storage.people import PeopleStore
from bot.storage.scores import ScoreStore
from bot.storage.servers import ServerStore
from bot.storage.sql import Statement
from bot.storage.tables import TableStore

__all__ = [
    "ConflictError",
    "Database",
    "Statement",
    "StorageError",
    "Store",
    "UnreadableError",
    "backup",
]


class Store:
    """Every subject's queries, on one database."""

    def __init__(self, database: Database) -> None:
        self.boards = BoardStore(database)
        self.calls = CallStore(database)
        self.dailies = DailyStore(database)
        self.done_once = DoneOnceStore(database)
        self.events = EventStore(database)
        self.history = HistoryStore(database)
        self.messages = MessageStore(database)
        self.metadata = MetadataStore(database)
        self.people = PeopleStore(database)
        self.scores = ScoreStore(database)
        self.servers = ServerStore(database)
        self.tables = TableStore(database)
