"""What a finished game adds to its players' statistics."""

from collections.abc import Iterator
from itertools import pairwise

from bot.model import COMPUTER, ERASED, Kind, Stats, round_starts
from bot.model.state import TableState

_COUNTED = (Kind.CHANNEL, Kind.SOLO, Kind.DAILY)  # in the others, the deal is known beforehand


def stats_by_user(state: TableState) -> dict[int, Stats]:
    """Each round is credited to whoever played most of it, and the game to all who have a round."""
    if state.table.kind not in _COUNTED:
        return {}
    credited = {}
    for number in range(state.game.players):
        players = [_main_player(movers) for movers in _movers_by_round(state, number)]
        for user in set(players) - {COMPUTER, ERASED}:
            rounds = [index for index, player in enumerate(players) if player == user]
            credited[user] = _stats(state, number, user, rounds)
    return credited


def _stats(state: TableState, number: int, user: int, rounds: list[int]) -> Stats:
    game, seat = state.game, state.table.seats[number]
    stayed = state.table.seat_of(user) == number and not (seat.forfeit and seat.starter == user)
    won = int(number in game.winners and stayed and 2 * len(rounds) >= game.rounds)
    points = [game.round_scores[index][number] for index in rounds]
    ended = sum(game.results[index].ender == number for index in rounds)
    return Stats(1, won, len(rounds), sum(points), ended, max(points), won, won)


def _movers_by_round(state: TableState, number: int) -> Iterator[list[int]]:
    game = state.game
    for start, stop in pairwise(round_starts(game)):
        moves = zip(game.moves[start:stop], state.movers[start:stop], strict=True)
        yield [mover for (seat, _), mover in moves if seat == number]


def _main_player(movers: list[int]) -> int:
    """On a tie, a person before the stand-in, and then whoever came later."""
    return max(reversed(movers), key=lambda mover: (movers.count(mover), mover != COMPUTER))
