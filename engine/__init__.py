"""The rules of SCOUT: pure, immutable, and standard library only."""

from engine.cards import Card
from engine.contrasts import Contrast, Fact, contrast, hand_left
from engine.errors import IllegalMoveError, Reason
from engine.game import Game
from engine.levels import Level
from engine.moves import FLIP, KEEP, End, Move, Scout, Show, UnreadableMoveError, parse_move
from engine.observation import Observation
from engine.public import Event, SpectatorView
from engine.scoring import Ending, RoundResult, Score
from engine.sets import Rank, rank

__all__ = [
    "FLIP",
    "KEEP",
    "Card",
    "Contrast",
    "End",
    "Ending",
    "Event",
    "Fact",
    "Game",
    "IllegalMoveError",
    "Level",
    "Move",
    "Observation",
    "Rank",
    "Reason",
    "RoundResult",
    "Score",
    "Scout",
    "Show",
    "SpectatorView",
    "UnreadableMoveError",
    "contrast",
    "hand_left",
    "parse_move",
    "rank",
]
