"""SimCord's browser preview, which is made for inspecting a message, made fit for playing.

This relies on what SimCord does not document, so `pyproject.toml` pins its minor version.
"""

from base64 import b64decode
from contextlib import suppress
from functools import lru_cache
from typing import Any

import simcord
from aiohttp import web
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker, _process_media

_NEAR = 0.25  # seconds

_STYLE = """
/* A face that is still on its way would show as its name. */
img.custom-emoji:not([src]) { display: inline-block; visibility: hidden; }
/* SimCord turns it blue under the pointer. */
.button-style-3:hover:enabled { background: #006c37 !important; }
/* A phone needs the room for the hand. */
@media (max-width: 600px) {
  #refresh, #capture-open, #inspector-toggle, #back-activity, #view-action-output, #action-status,
  .preview-brand { display: none !important; }
}
"""
# Of a message that is taller than the screen, show the foot, where its buttons are.
_SCROLLING = "rect.height > bounds.height || rect.top", "rect.height <= bounds.height && rect.top"


class LiveEnv(simcord.Env):
    """Answers a tap without waiting for the bot's timers, which then ring in their own time."""

    async def _settle_internal(self, *arguments: Any, **options: Any) -> None:
        if options.get("_deadline") is not None:
            return await super()._settle_internal(*arguments, **options)
        options |= {"timeout": _NEAR, "idle": 0.005}
        while True:
            with suppress(TimeoutError):  # the bot is still at work
                return await super()._settle_internal(**options)


class _Pictures(MediaWorker):
    """SimCord starts a process for each picture, which takes seconds for one hand."""

    async def validate(
        self, key: str, blob: bytes, *, media_time: float | None = None
    ) -> MediaInfo:
        return _decoded(blob)


@lru_cache(maxsize=128)
def _decoded(blob: bytes) -> MediaInfo:
    return _process_media(blob, 0)


def open_preview(env: simcord.Env, channel: simcord.ChannelHandle, **options: Any) -> Preview:
    """As `Env.preview`, with the card faces, and with each of them there at once."""
    preview = env.preview(channel, assets=_card_faces(env), **options)
    preview._media_worker = _Pictures()
    serve = preview._server._static

    async def amended(request: web.Request) -> web.Response:
        response: web.Response = await serve(request)
        if request.path.endswith(".css"):
            response.text = f"{response.text}{_STYLE}"
        elif request.path == "/timeline.js":
            response.text = str(response.text).replace(*_SCROLLING)
        return response

    preview._server._static = amended  # type: ignore[method-assign]
    return preview


def show_latest(preview: Preview) -> None:
    """Bring every open page up to date, and scroll it to its newest message."""
    preview._advance_presentation_time()
    for page in preview._pages.values():
        page.target_id = preview._initial_target(page.viewer, page.channel_id)
        page.window_end_id = None
    preview._publish_message_pages(reason="refresh")


def _card_faces(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """The emoji that the bot uploaded, as the preview's `assets`. SimCord drops the pictures."""
    ids = {emoji.name: emoji.id for emoji in env.backend.application_emojis.values()}
    uploads = (call.json for call in env.http_requests if call.path.endswith("/emojis"))
    return {
        f"{CDN_BASE}/emojis/{ids[upload['name']]}.png": (
            f"{upload['name']}.png",
            b64decode(upload["image"].partition(",")[2]),
        )
        for upload in uploads
        if upload
    }
