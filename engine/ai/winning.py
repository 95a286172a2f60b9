"""From a forecast of this round to the chance of winning the game."""

from typing import NamedTuple

import numpy as np

from engine.ai.forecast import Forecasts
from engine.ai.network import VARIANCE, Floats
from engine.observation import Observation

# By number of players: the variance of one seat's lead over a whole round, seen in self-play.
_ROUND_VARIANCE = {2: 25.0, 3: 48.0, 4: 30.0, 5: 20.0}
# What a point is worth beside the chance to win. It keeps play sensible in a decided game.
_POINT = 0.002
_WIDEST_GAP = 20  # in points, between a sure win and a sure loss


class Stakes(NamedTuple):
    """How the game stands, apart from this round."""

    totals: Floats  # counting from the player's seat
    rounds_left: int

    @classmethod
    def of(cls, observation: Observation, seat: int) -> Stakes:
        totals = np.roll(np.array(observation.totals, np.float32), -seat)
        return cls(totals, observation.rounds - observation.round - 1)

    def utility(self, forecasts: Forecasts) -> Floats:
        """What the player wants most of: the chance to win, and a little for each point."""
        lead = forecasts.expected[:, 0] - forecasts.charges
        return self._chances(forecasts) + _POINT * lead

    def per_point(self, forecasts: Forecasts) -> float:
        """The utility of one point in this decision, for telling people what a move is worth."""
        chances = self._chances(forecasts)
        slope = (chances * (1 - chances)).max() / self._spreads(forecasts).max()
        return _POINT + float(max(slope, np.ptp(chances) / _WIDEST_GAP))

    def _spreads(self, forecasts: Forecasts) -> Floats:
        """The gap in points that makes one seat e times likelier than another to finish ahead."""
        players = len(self.totals)
        later = self.rounds_left * _ROUND_VARIANCE[players]
        variance = np.maximum(forecasts.expected[:, VARIANCE], 0) + later
        between_two = variance * 2 * (players - 1) / players
        # A forecast is never sure, but a round that is over is.
        doubt = np.where(forecasts.over, 0.01, 0.5)
        # 1.7 fits a logistic curve to the normal one.
        return (np.sqrt(between_two + doubt) / 1.7).astype(np.float32)

    def _chances(self, forecasts: Forecasts) -> Floats:
        players = len(self.totals)
        leads = forecasts.expected[:, :players].copy()
        leads[:, 0] -= forecasts.charges
        finals = leads * ((players - 1) / players) + self.totals
        gaps = (finals - finals[:, :1]) / self._spreads(forecasts).reshape(-1, 1)
        chances: Floats = 1 / np.exp(np.minimum(gaps, 30)).sum(1)
        return chances
