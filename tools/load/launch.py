"""Start a discord.py program that can reach the stand-in and nothing else.

python -m tools.load.launch PORT MODULE     # calls MODULE.main()
"""

import sys
from importlib import import_module
from typing import Any

import discord
import yarl

_LOOPBACK = "127.0.0.1"


def confine(port: int) -> None:
    """Point discord.py at the stand-in, and refuse every other connection and name lookup."""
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
            raise PermissionError(f"a load run may reach only its stand-in, not {address}")

    sys.addaudithook(guard)


if __name__ == "__main__":
    _, stand_in_port, module = sys.argv
    del sys.argv[1:]
    confine(int(stand_in_port))
    sys.exit(import_module(module).main())
