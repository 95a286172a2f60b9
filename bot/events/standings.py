"""The scoring rule: what each game is worth, and who stands where."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import lcm

from bot.model import Entry, Event, SeatResult, Standing

# Every share and mean at a table of three to five is a whole number of these, so ties are exact.
_PARTS = 2 * lcm(2, 3, 4)


def standings(event: Event) -> list[Standing]:
    """Best first, for those who have a result and have not been removed."""
    shares, leads = defaultdict[int, dict[int, int]](dict), defaultdict[int, int](int)
    stayed = set[int]()  # whoever forfeited every game ranks below those who played one out
    for table in event.tables:
        if all(result.forfeited for result in table.results):  # or it is still being played
            continue
        seats = zip(table.entrants, table.results, strict=False)
        stayed.update(entrant for entrant, result in seats if not result.forfeited)
        for entrant, (share, lead) in zip(table.entrants, _worth(table.results), strict=False):
            shares[entrant][table.game] = share
            leads[entrant] += lead
    merits = {
        entrant: (
            sum(games.values()) / _PARTS,
            entrant in stayed,
            leads[entrant] / (_PARTS * len(games)),
        )
        for entrant, games in shares.items()
        if event.entrants[entrant].entry is not Entry.REMOVED
    }
    lines: list[Standing] = []
    for place, entrant in enumerate(
        sorted(sorted(merits), key=merits.__getitem__, reverse=True), 1
    ):
        tied = lines and merits[lines[-1].entrant] == merits[entrant]
        by_game = {game: share / _PARTS for game, share in shares[entrant].items()}
        score, _, mean_lead = merits[entrant]
        lines.append(
            Standing(lines[-1].place if tied else place, entrant, score, mean_lead, by_game)
        )
    return lines


def _worth(results: Sequence[SeatResult]) -> Iterator[tuple[int, int]]:
    """By seat, the share of opponents beaten and the lead. A forfeit has the lowest of both."""
    opponents, points = len(results) - 1, sum(result.total for result in results)
    leads = [(result.total * len(results) - points) * _PARTS // opponents for result in results]
    for (total, forfeited), lead in zip(results, leads, strict=True):
        beaten = sum(other.forfeited or other.total < total for other in results)
        ties = results.count(SeatResult(total, False)) - 1
        share = (2 * beaten + ties) * _PARTS // (2 * opponents)
        yield (0, min(leads)) if forfeited else (share, lead)
