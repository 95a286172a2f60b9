"""Start a discord.py program that can reach the fake Discord and nothing else.

The arguments are the fake Discord's port and a module, whose `main` is called.
"""

import os
import sys
from importlib import import_module
from threading import Thread
from typing import Any

_LOOPBACK = "127.0.0.1"


def confine(port: int) -> None:
    """Point discord.py at the fake Discord, and refuse every other connection and name lookup."""
    # Not at the top: the bot's worker process imports this module, and has no use for these.
    import discord
    import yarl

    discord.http.Route.BASE = f"http://{_LOOPBACK}:{port}/api"
    gateway = yarl.URL(f"ws://{_LOOPBACK}:{port}/gateway")
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = gateway

    def guard(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "socket.connect":
            address = arguments[1]
        elif event == "socket.getaddrinfo":
            address = arguments[:2]
        else:
            return
        if address != (_LOOPBACK, port):
            raise PermissionError(f"a load run may reach only its fake Discord, not {address}")

    sys.addaudithook(guard)


def _exit_with_the_run() -> None:
    """The run holds the other end of standard input, which closes however the run ends."""
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    _, fake_port, module = sys.argv
    del sys.argv[1:]
    confine(int(fake_port))
    Thread(target=_exit_with_the_run, daemon=True).start()
    sys.exit(import_module(module).main())
