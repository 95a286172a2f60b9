"""Why a move is refused."""

from enum import Enum

from engine.sets import Rank


class Reason(Enum):
    """Which rule a move breaks."""

    GAME_OVER = "the game is over"
    NOT_YOUR_TURN = "it is not your turn"
    MUST_KEEP_OR_FLIP = "keep or flip your hand first"
    ALREADY_DECIDED = "you have already kept or flipped this hand"
    NO_SUCH_CARDS = "your hand has no cards at those positions"
    NO_SUCH_SLOT = "your hand has no such slot"
    NOT_A_SET = "those cards are neither all equal nor a run"
    TOO_WEAK = "those cards do not beat the set on the table"
    NOTHING_TO_SCOUT = "there is nothing on the table to scout"
    LONE_CARD_IS_LEFT = "a lone card is scouted from the left"
    NO_CHIPS = "you have no chips left to scout with"
    SCOUT_AND_SHOW_USED = "you have used your Scout & Show this round"
    NO_SCOUT_AND_SHOW_FOR_TWO = "there is no Scout & Show with two players"


class IllegalMoveError(ValueError):
    """A move that the rules refuse. `shown` and `to_beat` are set when it is `TOO_WEAK`."""

    def __init__(
        self, reason: Reason, shown: Rank | None = None, to_beat: Rank | None = None
    ) -> None:
        super().__init__(reason, shown, to_beat)
        self.reason = reason
        self.shown = shown
        self.to_beat = to_beat

    def __str__(self) -> str:
        if self.shown and self.to_beat:
            return f"{self.shown} cannot beat {self.to_beat}"
        return self.reason.value
