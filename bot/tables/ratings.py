"""Who ranks where when a rated table closes, and what that does to their ratings."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf

from openskill.models import PlackettLuce

from bot.model import Rating, Seat, Status, Table

_MODEL = PlackettLuce()


def ranked_seats(table: Table) -> list[Seat]:
    """Those that people started in, or none if the game decided nothing."""
    ranked = [seat for seat in table.seats if seat.level is None]
    forfeits = sum(seat.forfeited for seat in ranked)
    # A game cut short decides nothing, except that whoever walked out on the others comes last.
    decided = table.status is Status.FINISHED or forfeits > 0
    return ranked if table.rated and len(ranked) > 1 and decided and forfeits < len(ranked) else []


def new_ratings(ranked: Sequence[Seat], before: Sequence[Rating | None]) -> list[Rating]:
    """`before` has the rating of each seat's starter, if they have one."""
    # Someone erased since the start counts as a beginner, so that erasing takes nobody's win away.
    teams = [[_MODEL.rating(old.mu, old.sigma) if old else _MODEL.rating()] for old in before]
    scores = [-inf if seat.forfeited else seat.total or 0 for seat in ranked]
    places = [float(sum(other > score for other in scores)) for score in scores]
    return [
        Rating(
            seat.starter,
            next(holder.name for holder in seat.holders if holder.id == seat.starter),
            new.mu,
            new.sigma,
            round(new.ordinal(alpha=20, target=1000)),
            old.games + 1 if old else 1,
        )
        for seat, old, (new,) in zip(ranked, before, _MODEL.rate(teams, places), strict=True)
        if seat.starter
    ]
