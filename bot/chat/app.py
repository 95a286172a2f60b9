"""The parts of a running bot that handlers and messages share."""

from __future__ import annotations

import asyncio

import discord

from bot.chat.pacer import Pacer
from bot.chores import Chores
from bot.language import CATALOGUES, ENGLISH
from bot.model import PublicTable
from bot.screens.pen import Pen
from bot.settings import Settings
from bot.storage import Database, Store
from bot.tables.daily import Daily, load_secret
from bot.tables.door import Door
from bot.tables.hall import Hall
from bot.tables.steward import Steward
from engine import Card

NOTE_SHOWN_AFTER = 120  # seconds; a note that a crash loses costs one needless edit


class App:
    def __init__(self, settings: Settings, store: Store, last_id: int, secret: bytes) -> None:
        self.settings = settings
        self.store = store
        self.chores = Chores()
        self.door = Door(store, self.now, settings.computer_pace)
        self.steward = Steward(self.door, self.chores)
        self.hall = Hall(self.door, last_id)
        self.daily = Daily(self.door, self.hall, secret)
        self.pacer = Pacer()
        self.reviewing = asyncio.Semaphore()  # one at a time, or live games would wait to think
        self.faces: dict[Card, str] = {}
        self.chatter: dict[int, int] = {}  # by channel, the messages since its table's
        self._pens: dict[str, Pen] = {}
        self._shown: dict[int, int] = {}

    @classmethod
    async def on(cls, database: Database, settings: Settings) -> App:
        store = Store(database)
        return cls(settings, store, await store.games.last_id(), await load_secret(store.notes))

    @staticmethod
    def now() -> float:
        """The one clock that every deadline is read from."""
        return discord.utils.utcnow().timestamp()

    def pen(self, locale: str) -> Pen:
        if locale not in self._pens:
            self._pens[locale] = Pen(locale if locale in CATALOGUES else ENGLISH, self.faces)
        return self._pens[locale]

    async def server_pen(self, table: PublicTable) -> Pen:
        """For public messages."""
        settings = await self.store.servers.settings(table.guild_id)
        return self.pen(settings.language or table.locale)

    def note_shown(self, table_id: int, version: int) -> None:
        """Remember which version a public message has, so that a restart can tell if it is old."""
        self._shown[table_id] = version
        if not self.chores.planned("shown"):
            self.chores.later("shown", NOTE_SHOWN_AFTER, self.save_shown)

    async def save_shown(self) -> None:
        shown, self._shown = self._shown, {}
        await self.store.boards.note_shown(shown)
