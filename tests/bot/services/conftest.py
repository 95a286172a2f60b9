"""The services on a real database, with a clock that a test sets and no timers running."""

import pytest

from bot.services import Services
from bot.services.thinking import ThinkingPool


class Time:
    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Time()


@pytest.fixture
async def services(tmp_path, clock):
    services = await Services.open(tmp_path / "scout.db", clock, 0, ThinkingPool())
    yield services
    await services.scheduler.close(0)
    await services.close()
