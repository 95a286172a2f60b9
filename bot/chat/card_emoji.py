"""The card faces, as the application's own emoji."""

import asyncio
import logging

from bot.art import card_face
from bot.chat.app import App
from bot.chat.retry import Retry
from bot.screens.layout import Emoji
from engine import Card
from engine.cards import FACES

log = logging.getLogger(__name__)

CARDS = list(FACES.values())
# Discord's limit on uploads is unpublished, so they go in small batches.
BATCH = 15
PAUSE = 10  # seconds between batches


class FaceUploader:
    """Uploads the faces that Discord lacks. Cards are text until all are there."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._retry = Retry(app.services.scheduler, "upload the card faces")

    async def resume(self) -> None:
        """Does nothing once all are there."""
        if not self._app.formatters.faces:
            await self._retry.run(self._upload_batch)

    def start_again(self) -> None:
        """For when a face has been deleted. Discord refuses every message with it on a button."""
        if self._app.formatters.faces:
            self._app.formatters.set_faces({})
            self._app.services.scheduler.start(self.resume())

    async def _upload_batch(self) -> None:
        app, scheduler = self._app, self._app.services.scheduler
        # Asked afresh each time, because an upload may have arrived though its reply did not.
        ids = {found.name: found.id for found in await app.client.fetch_application_emojis()}
        missing = [card for card in CARDS if face_name(card) not in ids]
        for card in missing[:BATCH]:
            if scheduler.closing:
                return
            name, image = face_name(card), await asyncio.to_thread(card_face, card)
            ids[name] = (await app.client.create_application_emoji(name=name, image=image)).id
        left = len(missing[BATCH:])
        if missing:
            log.info("Uploaded %d of %d card faces", len(CARDS) - left, len(CARDS))
        if left:
            scheduler.later(self, PAUSE, self.resume)
        else:
            faces = {card: Emoji(face_name(card), str(ids[face_name(card)])) for card in CARDS}
            app.formatters.set_faces(faces)


def face_name(card: Card) -> str:
    """A new design takes new names, because messages already posted still show the old emoji."""
    return f"card_{card.up}_{card.down}_v2"
