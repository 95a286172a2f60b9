"""Games made to order, for filling a database without playing them through Discord."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from bot.model import Kind, Person, Seat, Status, Table
from bot.model.state import TableState
from bot.tables.clocks import next_version
from bot.tables.lobby import begin
from engine import Game, Level, ai


@cache
def played(seed: int, players: int = 4, moves: int | None = None) -> Game:
    """That many `moves` of a game between `normal` players, or else all of it."""
    game, player = Game.deal(players, seed), ai.make_player("normal", seed)
    while game.to_move and game.turn != moves:
        seat = game.to_move[0]
        game = game.play(seat, player.choose(game.observe(seat)))
    return game


def table_of(
    number: int, guild: int, channel: int, users: Sequence[int], game: Game, now: float
) -> TableState:
    """A channel table where `users` have just played `game`. Computers have the other seats."""
    people = [Seat((Person(user, f"User {user % 100_000}"),)) for user in users]
    seats = (*people, *[Seat(level=Level.NORMAL)] * (game.players - len(people)))
    lobby = Table(
        id=number,
        number=number,
        kind=Kind.CHANNEL,
        guild_id=guild,
        channel_id=channel,
        locale="en-US",
        host=users[0],
        seats=seats,
        created_at=now,
    )
    ids = [seat.person.id for seat in seats]
    state = begin(lobby, game)
    state = state.with_table(
        replace(state.table, movers=tuple(ids[seat] for seat, _ in game.moves))
    )
    if game.over:
        scored = (replace(seat, total=game.totals[n]) for n, seat in enumerate(state.table.seats))
        state = state.with_table(replace(state.table, status=Status.FINISHED, seats=tuple(scored)))
    return next_version(None, state, now, pace=0, by_person=True)
