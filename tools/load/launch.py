"""Start a discord.py program that can reach the fake Discord and nothing else.

The arguments are the fake Discord's port and a module, whose `main` is called.
"""

import os
import sys
from importlib import import_module
from threading import Thread
from typing import Any, cast

# The bot's worker process imports this module, and has no use for these.
lazy import discord
lazy import uvloop
lazy import yarl

_LOOPBACK = "127.0.0.1"


def confine(port: int) -> None:
    """Point discord.py at the fake Discord, and refuse every other connection and name lookup."""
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
    if sys.platform != "win32":
        _audit_uvloop()


def _audit_uvloop() -> None:
    """It looks names up and connects in C, which raises none of Python's audit events."""

    class AuditedLoop(uvloop.Loop):
        """Raises those events first."""

        async def getaddrinfo(self, host: Any, port: Any, **options: Any) -> Any:
            sys.audit("socket.getaddrinfo", host, port)
            return await super().getaddrinfo(host, port, **options)

        async def sock_connect(self, sock: Any, address: Any) -> None:
            sys.audit("socket.connect", sock, address)
            await super().sock_connect(sock, address)

        async def create_connection(
            self, protocol_factory: Any, host: Any = None, port: Any = None, **options: Any
        ) -> Any:
            if host is not None:  # or else it is given a socket that is connected already
                sys.audit("socket.connect", None, (host, port))
            return await super().create_connection(protocol_factory, host, port, **options)

    cast(Any, uvloop).Loop = AuditedLoop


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
