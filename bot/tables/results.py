"""What a game earns its players when it closes. It commits with the game's last change."""

from __future__ import annotations

from math import inf

from openskill.models import PlackettLuce

from bot.model import Kind, Rating, Seat, Stats, Status, Table
from bot.storage import Store
from bot.storage.dailies import add_score
from bot.storage.database import Statement
from bot.storage.results import add_history, add_stats, set_rating

COUNTED = (Kind.CHANNEL, Kind.SOLO, Kind.DAILY)  # the others have prepared or seen deals
MODEL = PlackettLuce()


async def earned(store: Store, table: Table) -> list[Statement]:
    statements = _records(table) if table.status is Status.FINISHED else []
    if table.rated and table.dealt:
        statements += [set_rating(table.guild_id, new) for new in await _ratings(store, table)]
    return statements


def _records(table: Table) -> list[Statement]:
    people = [holder.id for seat in table.seats for holder in seat.holders if holder.id]
    statements = [add_history(table, user) for user in people]
    for number, seat in enumerate(table.seats):
        if seat.starter and table.kind in COUNTED:
            statements.append(add_stats(table.guild_id, seat.starter, _stats(table, number)))
        if seat.starter and table.kind is Kind.DAILY:
            statements.append(add_score(seat.starter, table.day, table.game.totals[number]))
    return statements


def _stats(table: Table, number: int) -> Stats:
    game = table.game
    won = int(number in game.winners and not table.seats[number].forfeited)
    points = [scores[number] for scores in game.round_scores]
    ended = sum(result.ender == number for result in game.results)
    return Stats(1, won, game.rounds, sum(points), ended, max(points), won, won)


async def _ratings(store: Store, table: Table) -> list[Rating]:
    """Only the people who started the game are ranked, against each other."""
    # Someone erased since then counts as a beginner, so that erasing takes nobody's win away.
    ranked = [seat for seat in table.seats if seat.level is None]
    forfeits = sum(seat.forfeited for seat in ranked)
    # A game cut short decides nothing, except that whoever walked out on the others comes last.
    decided = table.status is Status.FINISHED or forfeits > 0
    if len(ranked) < 2 or not decided or forfeits == len(ranked):
        return []

    before = [await store.results.rating(seat.starter, table.guild_id) for seat in ranked]
    teams = [[MODEL.rating(old.mu, old.sigma) if old else MODEL.rating()] for old in before]
    scores = [-inf if seat.forfeited else seat.total or 0 for seat in ranked]
    places = [float(sum(other > score for other in scores)) for score in scores]
    return [
        Rating(
            seat.starter,
            _starter_name(seat),
            new.mu,
            new.sigma,
            round(new.ordinal(alpha=20, target=1000)),
            old.games + 1 if old else 1,
        )
        for seat, old, (new,) in zip(ranked, before, MODEL.rate(teams, places), strict=True)
        if seat.starter
    ]


def _starter_name(seat: Seat) -> str:
    return next(holder.name for holder in seat.holders if holder.id == seat.starter)
