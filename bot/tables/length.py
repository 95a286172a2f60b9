"""How many rounds a game has: as the host chose, or fewer if its players agree."""

from dataclasses import replace

from bot.model import Refusal, RefusalError, Status, Table
from bot.model.state import TableState
from bot.tables.seating import come_back, require_seat, with_seat
from engine import Game


def deal_for(table: Table) -> Game:
    """From the system's randomness."""
    return Game.deal(len(table.seats), rounds=table.planned_rounds)


def vote_to_finish(state: TableState, user: int, round_index: int, *, agrees: bool) -> TableState:
    """A vote for one round to be the last does nothing in any other."""
    table, number = state.table, require_seat(state.table, user)
    if table.status is Status.LOBBY:
        raise RefusalError(Refusal.NOT_STARTED)
    unchanged = table.seats[number].wants_finish == agrees
    if unchanged or state.game.round != round_index or not table.may_finish_early(state.game):
        return state
    return state.with_table(with_seat(come_back(table, user), number, wants_finish=agrees))


def finish_if_agreed(state: TableState) -> TableState:
    """For after any step, since the last to hold out may leave instead of voting."""
    table = state.table
    if not any(seat.wants_finish for seat in table.seats) or table.status is not Status.PLAYING:
        return state
    if not table.voters or not all(seat.wants_finish for seat in table.voters):
        return state
    seats = tuple(replace(seat, wants_finish=False) for seat in table.seats)
    return TableState(replace(table, seats=seats), state.game.as_last_round(), state.seed)
