import asyncio
import weakref
from io import BytesIO

import discord

from bot.cli import interpreter


async def test_a_cycle_is_freed_however_few_objects_are_made(monkeypatch):
    monkeypatch.setattr(interpreter, "COLLECT_EVERY", 0.01)
    interpreter.collect_regularly()
    file = discord.File(BytesIO(b"a chart"))
    content = weakref.ref(file.fp)
    file.close()
    del file
    assert content()
    await asyncio.sleep(0.02)
    assert not content()
