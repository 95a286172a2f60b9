import logging
from itertools import count

import orjson
import pytest

from engine import Game
from tests.bot.world import running


@pytest.fixture(autouse=True)
def quick_copies(monkeypatch):
    """SimCord copies every layout twice, and layouts are plain JSON."""
    monkeypatch.setattr(
        "simcord.components.deepcopy", lambda data: orjson.loads(orjson.dumps(data))
    )


@pytest.fixture(autouse=True)
def quick_old_edits(monkeypatch):
    """SimCord sleeps through a wait of a few seconds in real time."""
    monkeypatch.setattr("bot.chat.publish.channel_sender.OLD_EDIT_GAP", 0)


@pytest.fixture
def seeded_deals(monkeypatch):
    """The same cards on every run, where the bot would ask the operating system."""
    deal, seeds = Game.deal, count()
    monkeypatch.setattr(
        Game,
        "deal",
        lambda players, seed=None, rounds=None: deal(
            players, next(seeds) if seed is None else seed, rounds
        ),
    )
    monkeypatch.setattr("secrets.randbits", lambda bits: 0)
    monkeypatch.setattr("bot.services.opener.id_gap", lambda: 0)  # so that tables count from 1


@pytest.fixture
async def world(tmp_path, caplog, seeded_deals):
    """A test that expects the bot to log an error clears `caplog` when it has seen it."""
    async with running(tmp_path) as world:
        yield world
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors
