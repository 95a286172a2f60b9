"""The pictures: card faces, a game's chart and a podium. They hold numbers, never names."""

from bot.art.cards import card_face
from bot.art.chart import score_chart
from bot.art.podium import podium

__all__ = ["card_face", "podium", "score_chart"]
