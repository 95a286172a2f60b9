"""The card faces, as the application's own emoji."""

from __future__ import annotations

import asyncio

from bot.art import card_face
from bot.chat.app import App
from engine import Card
from engine.cards import FACES

CARDS = list(FACES.values())


async def upload_faces(app: App) -> None:
    """Cards are text until all of their faces are there."""
    emoji = {found.name: found for found in await app.client.fetch_application_emojis()}
    for card in CARDS:
        if app.services.scheduler.closing:
            return
        if (name := face_name(card)) not in emoji:
            image = await asyncio.to_thread(card_face, card)
            emoji[name] = await app.client.create_application_emoji(name=name, image=image)
    app.formatters.faces.update({card: str(emoji[face_name(card)]) for card in CARDS})


def face_name(card: Card) -> str:
    return f"card_{card.up}_{card.down}"
