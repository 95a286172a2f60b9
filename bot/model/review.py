"""What a review finds."""

from typing import NamedTuple

from engine import Move, Observation

REVIEWED = 3  # mistakes that one review goes through
MISTAKE = 0.5  # points given up, from which a move counts as one
AS_GOOD = 0.05  # points; moves that are closer than this count as equal


class Decision(NamedTuple):
    """One of a player's moves, beside the expert's from the same observation."""

    turn: int  # the number of moves before it
    observation: Observation
    made: Move
    best: Move
    cost: float  # in points
    obvious: Move | None = None  # a weaker player's move, if that was worse than a good `made`
    gain: float = 0  # over that one


class Review(NamedTuple):
    """All of one person's decisions in one game."""

    mistakes: tuple[Decision, ...]  # worst first
    finest: Decision
    decisions: int
    as_good: int  # how many of them were as good as the expert's
    given_up: float  # in points
    rounds: int  # in which they moved

    @property
    def a_round(self) -> float:
        return self.given_up / self.rounds

    @property
    def turns(self) -> tuple[int, ...]:
        """Of the mistakes that it goes through."""
        return tuple(mistake.turn for mistake in self.mistakes[:REVIEWED])


class Trend(NamedTuple):
    """The points that a person gives up in a round."""

    games: int  # in each of the two stretches
    lately: float
    before: float | None  # None after only one game
