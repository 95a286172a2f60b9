"""What a finished game adds to its players' statistics."""

from __future__ import annotations

from bot.model import Kind, Stats
from bot.model.state import TableState

_COUNTED = (Kind.CHANNEL, Kind.SOLO, Kind.DAILY)  # in the others, the deal is known beforehand


def stats_by_user(state: TableState) -> dict[int, Stats]:
    if state.table.kind not in _COUNTED:
        return {}
    seats = enumerate(state.table.seats)
    return {seat.starter: _stats(state, number) for number, seat in seats if seat.starter}


def _stats(state: TableState, number: int) -> Stats:
    game = state.game
    won = int(number in game.winners and not state.table.seats[number].forfeited)
    points = [scores[number] for scores in game.round_scores]
    ended = sum(result.ender == number for result in game.results)
    return Stats(1, won, game.rounds, sum(points), ended, max(points), won, won)
