"""The opt-in endpoints: `/health` for a supervisor and `/metrics` for Prometheus."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import Gauge
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.chat.client import ScoutClient
from bot.cli.errors import OperatorError
from bot.storage import StorageError

log = logging.getLogger(__name__)

CONNECTED = Gauge("scout_connected", "1 while every shard is connected to Discord")


@asynccontextmanager
async def monitoring(client: ScoutClient, host: str, port: int | None) -> AsyncIterator[None]:
    """Served by the bot's own event loop, so a stalled bot fails its health check."""
    if port is None:
        yield
        return

    async def health(_request: web.Request) -> web.Response:
        fault = await _fault(client)
        return web.Response(text=f"{fault or 'ok'}\n", status=503 if fault else 200)

    CONNECTED.set_function(lambda: _connected(client))
    application = web.Application()
    application.add_routes(
        [web.get("/health", health), web.get("/metrics", make_aiohttp_handler())]
    )
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await _listen(runner, host, port)
        yield
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    site = web.TCPSite(runner, host, port)
    try:
        await site.start()
    except OSError as error:
        raise OperatorError(
            f"Cannot serve monitoring on {host}, port {port}: {error.strerror}. "
            "Change SCOUT_MONITORING_PORT or SCOUT_MONITORING_HOST."
        ) from None
    log.info("Serving /health and /metrics at %s", site.name)


def _connected(client: ScoutClient) -> bool:
    return client.is_ready() and not any(shard.is_closed() for shard in client.shards.values())


async def _fault(client: ScoutClient) -> str | None:
    if not _connected(client):
        return "not connected to Discord"
    try:
        await client.services.database.ping()
    except StorageError as error:
        log.warning("The health check failed: %s", error)
        return "the database cannot be read"
    return None
