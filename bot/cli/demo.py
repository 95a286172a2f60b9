"""`scout-bot demo`: the real bot in SimCord's browser preview, with nothing kept afterwards."""

import argparse
import webbrowser
from functools import partial
from importlib.util import find_spec
from threading import Thread

# Lazy, since the extra may be missing.
lazy from simcord import SetupError

from bot.cli.errors import OperatorError
from bot.cli.lifetime import complete, until_stopped
from bot.settings import Settings
lazy from bot.cli.preview import open_preview, show_latest
lazy from bot.cli.simulation import simulation


def run(args: argparse.Namespace) -> int:
    if not find_spec("simcord"):
        raise OperatorError(
            "The demo is an optional extra. In the project's folder, install it with:\n"
            '  .venv/bin/pip install -c constraints.txt -e ".[demo]"'
        )
    complete(until_stopped(_serve(args.port, open_browser=not args.no_browser)))
    return 0


async def _serve(port: int, *, open_browser: bool) -> None:
    async with simulation(Settings.model_fields["computer_pace"].default) as world:
        for person in world.people:
            await person.slash(world.channel, "scout help")
        preview = open_preview(
            world.env, world.channel, viewers=world.people, layout="channel", port=port
        )
        try:
            async with preview:
                print(f"Play at {preview.url}")
                print("Everything has a button. Ctrl-C ends the demo.", flush=True)
                if open_browser:  # in a thread, because some browsers return only once closed
                    Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
                await world.keep_time(preview.wait_closed(), partial(show_latest, preview))
        except SetupError as error:
            raise OperatorError(f"Cannot start the demo: {error}.") from None
