"""The pictures: card faces and the chart of a finished game. They hold numbers, never names."""

from bot.art.cards import card_face
from bot.art.chart import score_chart

__all__ = ["card_face", "score_chart"]
