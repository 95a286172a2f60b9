"""The card faces, as the application's own emoji."""

from __future__ import annotations

import asyncio
import logging

from bot.art import card_face
from bot.chat.app import App
from bot.chat.retry import Retry
from engine import Card
from engine.cards import FACES

log = logging.getLogger(__name__)

CARDS = list(FACES.values())
# Discord's limit on uploads is unpublished, so they go in small batches.
BATCH = 15
PAUSE = 10  # seconds between batches


class FaceUploader:
    """Uploads the faces that Discord lacks. Each is in use as soon as it is there."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._faces = app.formatters.faces
        self._retry = Retry(app.services.scheduler, "upload the card faces")

    async def resume(self) -> None:
        """Does nothing once all are there."""
        if len(self._faces) < len(CARDS):
            await self._retry.run(self._upload_batch)

    async def _upload_batch(self) -> None:
        app, scheduler = self._app, self._app.services.scheduler
        # Asked afresh each time, because an upload may have arrived though its reply did not.
        emoji = {found.name: str(found) for found in await app.client.fetch_application_emojis()}
        self._faces.update(
            {card: emoji[face_name(card)] for card in CARDS if face_name(card) in emoji}
        )
        missing = [card for card in CARDS if card not in self._faces]
        for card in missing[:BATCH]:
            if scheduler.closing:
                return
            image = await asyncio.to_thread(card_face, card)

            uploaded = await app.client.create_application_emoji(name=face_name(card), image=image)
            self._faces[card] = str(uploaded)
        if missing:
            log.info("Uploaded %d of %d card faces", len(self._faces), len(CARDS))
        if len(missing) > BATCH:
            scheduler.later(self, PAUSE, self.resume)


def face_name(card: Card) -> str:
    return f"card_{card.up}_{card.down}"
