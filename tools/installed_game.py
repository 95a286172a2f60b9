"""The half of `check_install` that runs inside an installation. Arguments: the files it needs."""

import asyncio
import sys
import sysconfig
from pathlib import Path

import bot
import engine
from bot import language, metrics
from bot.cli.simulation import simulation
from tools import autoplay


def check_files(needed: list[str]) -> None:
    installed = Path(sysconfig.get_path("purelib"))
    for package in (bot, engine):
        assert Path(package.__path__[0]).is_relative_to(installed), f"{package} is not installed"
    missing = [name for name in needed if not (installed / name).is_file()]
    assert not missing, f"the installation lacks {missing}"
    for locale in language.CATALOGUES:
        assert language.catalogue(locale).info(), f"the catalogue for {locale} is empty"


async def check_game() -> None:
    async with simulation() as world:
        faces = len(world.client.app.formatters.faces)
        assert faces == 90, f"{faces} card faces were drawn, not 90"
        await world.player.slash(world.channel, "scout solo", computers=2, level="expert")
        taps = await autoplay.play(world)
        messages = world.channel.history(viewer=world.player)
        assert any("scores.png" in str(each.attachments) for each in messages), "there is no chart"
        world.env.raise_errors()
    # When an expert fails, a weaker player moves instead and only this counter tells.
    faults = [*family.samples for family in metrics.ERRORS.collect()]
    assert not faults, f"the bot counted faults: {faults}"
    assert "engine.ai.expert" in sys.modules, "no expert played"
    print(f"Played a game against experts in {taps} taps; {len(language.CATALOGUES)} catalogues.")


if __name__ == "__main__":
    check_files(sys.argv[1:])
    asyncio.run(check_game())
