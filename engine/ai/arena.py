"""Plays computer players against each other."""

import math
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from numbers import Integral
from typing import NamedTuple

from engine.ai import make_player
from engine.ai.player import Player
from engine.errors import IllegalMoveError
from engine.game import Game
from engine.moves import End, Move, Scout, Show
from engine.scoring import Ending

_Z = 1.96  # for 95% confidence

# A level, a player, or a class of player, of which each seat gets a new one for each game.
type Contestant = str | Player | type[Player]


class Standing(NamedTuple):
    """How one seat of a contestant did, on average. A shared win is split."""

    level: str  # or the name of its class
    seats: int
    share: float
    low: float  # the ends of the 95% confidence interval
    high: float
    lead: float  # points a round over the mean of the other seats
    slow_move: float  # seconds of processor time that 99% of its moves stay under


class Report(NamedTuple):
    """The outcome of a competition."""

    standings: tuple[Standing, ...]  # one for each contestant, in the order first named
    endings: Counter[Ending]  # of every round played


class PlayerError(Exception):
    """A player failed, or chose no legal move. `game` is the position, and `seat` was theirs."""

    def __init__(self, what: str, game: Game, seat: int, deal: int) -> None:
        hand, table = (" ".join(map(str, cards)) for cards in (game.hands[seat], game.table))
        super().__init__(
            f"{what}\n  in seat {seat} of Game.deal({game.players}, seed={deal}), round "
            f"{game.round + 1}, after {game.turn} moves\n  hand:  {hand}\n"
            f"  table: {table or 'empty'}"
        )
        self.game, self.seat = game, seat


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest near 0 and 1. Split wins only make it cautious."""
    pull = _Z**2 / games
    middle = (share + pull / 2) / (1 + pull)
    half = _Z * math.sqrt(share * (1 - share) / games + pull / (4 * games)) / (1 + pull)
    return max(0.0, middle - half), min(1.0, middle + half)


def compete(contestants: Sequence[Contestant], games: int, seed: int = 0) -> Report:
    """Play `games` games with one seat for each entry of `contestants`.

    Everyone moves on a seat after each game, and a deal is kept until all have held every hand,
    which cancels much of the luck. Raises `ValueError` for a table that cannot be set up, and
    `PlayerError` for a player at fault.
    """
    if games < 1:
        raise ValueError("there must be at least one game")
    players = len(contestants)
    Game.deal(players, seed)  # refuses a wrong number of players
    names = _names(contestants)
    wins, leads = dict.fromkeys(names, 0.0), dict.fromkeys(names, 0.0)
    times: dict[str, list[float]] = {name: [] for name in names}
    endings: Counter[Ending] = Counter()
    for number in range(games):
        deal, shift = divmod(number, players)
        order = [*range(shift, players), *range(shift)]
        seated = [names[index] for index in order]
        entered = [contestants[index] for index in order]
        game = _play(entered, seated, seed + deal, seed + number, times)
        endings.update(result.ending for result in game.results)
        for seat in game.winners:
            wins[seated[seat]] += 1 / len(game.winners)
        for name, total in zip(seated, game.totals, strict=True):
            leads[name] += total - (sum(game.totals) - total) / (players - 1)
    standings = []
    for name, seats in Counter(names).items():
        share = min(1.0, wins[name] / games)
        low, high = interval(share, games)
        lead = leads[name] / (games * players * seats)
        slow = statistics.quantiles(times[name], n=100, method="inclusive")[-1]
        standings.append(
            Standing(name, seats, share / seats, low / seats, high / seats, lead, slow)
        )
    return Report(tuple(standings), endings)


def _names(contestants: Sequence[Contestant]) -> list[str]:
    """Two players of one class are told apart, as they may be set up differently."""
    alike: dict[str, list[Contestant]] = {}
    names = []
    for each in contestants:
        if not isinstance(each, str) and not callable(getattr(each, "choose", None)):
            raise ValueError(f"{each!r} has no method choose(observation)")
        name = (
            str(each) if isinstance(each, str) else getattr(each, "__name__", type(each).__name__)
        )
        if each not in alike.setdefault(name, []):
            alike[name].append(each)
        number = alike[name].index(each)
        names.append(f"{name} ({number + 1})" if number else name)
    return names


def _play(
    contestants: Sequence[Contestant],
    names: Sequence[str],
    deal: int,
    seed: int,
    times: dict[str, list[float]],
) -> Game:
    game = Game.deal(len(names), deal)
    players = {
        seat: make_player(each, seed * len(names) + seat)
        for seat, each in enumerate(contestants)
        if isinstance(each, str)
    }
    while not game.over:
        seat = game.to_move[0]
        name, contestant = names[seat], contestants[seat]
        try:
            if seat not in players and not isinstance(contestant, str):
                players[seat] = contestant() if isinstance(contestant, type) else contestant
            began = time.thread_time()
            move = players[seat].choose(game.observe(seat))
            times[name].append(time.thread_time() - began)
        except Exception as error:
            raise PlayerError(f"{name} raised {error!r}", game, seat, deal) from error
        if not _is_well_formed(move):
            fault = f"{name} chose {move!r}: that is no Move of a Scout, with an End, and a Show"
            raise PlayerError(fault, game, seat, deal)
        try:
            game = game.play(seat, move)
        except IllegalMoveError as error:
            raise PlayerError(f"{name} chose {move}: {error}", game, seat, deal) from None
    return game


def _is_well_formed(move: object) -> bool:
    if not isinstance(move, Move):
        return False
    scout, show, _ = move
    if scout and not (
        isinstance(scout, Scout) and isinstance(scout.end, End) and isinstance(scout.slot, Integral)
    ):
        return False
    return not show or (isinstance(show, Show) and all(isinstance(edge, Integral) for edge in show))
