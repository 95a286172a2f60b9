"""Who sits with whom in each game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, permutations
from random import Random

FEWEST_AT_A_TABLE = 3
_SWAPS = 400  # tried before the best seating so far has to do

type Tables = list[list[int]]


def table_sizes(entrants: int) -> list[int]:
    """As many fours as leave nobody out."""
    if entrants < FEWEST_AT_A_TABLE:
        raise ValueError("too few for a table")
    others = {0: [], 1: [5], 2: [3, 3], 3: [3]}[entrants % 4]
    return [4] * ((entrants - sum(others)) // 4) + others


def by_standing(entrants: Sequence[int], random: Random) -> Tables:
    """The first of them at the first table, and so on."""
    return [random.sample(table, len(table)) for table in _cut(entrants)]


def apart(entrants: Sequence[int], earlier: Iterable[Sequence[int]], random: Random) -> Tables:
    """With as few people who have met at `earlier` tables as a short search finds."""
    met = Counter(*permutations(table, 2) for table in earlier)
    # Squared, so that a third meeting is worse than two second ones.
    cost = {one: {other: met[one, other] ** 2 for other in entrants} for one in entrants}
    tables = _cut(random.sample(entrants, len(entrants)))
    best, excess = [list(table) for table in tables], 0  # how much worse `tables` are than those
    for _ in range(_SWAPS):
        repeats = [
            (table, one) for table in tables for one in table if any(map(cost[one].get, table))
        ]
        if not repeats or len(tables) == 1:
            break
        excess += _best_swap(*random.choice(repeats), tables, cost, random)
        if excess < 0:
            best, excess = [list(table) for table in tables], 0
    return best


def _cut(entrants: Sequence[int]) -> Tables:
    stops = accumulate(table_sizes(len(entrants)), initial=0)
    return [list(entrants[start:stop]) for start, stop in pairwise(stops)]


def _best_swap(
    home: list[int], one: int, tables: Tables, cost: dict[int, dict[int, int]], random: Random
) -> int:
    """Move `one` even if that is worse, which gets out of dead ends. Returns the change in cost."""

    def at(table: list[int], entrant: int) -> int:
        return sum(map(cost[entrant].__getitem__, table))

    swaps = []
    for table in tables:
        if table is not home:
            moving = at(table, one) - at(home, one)
            for other in table:
                change = moving + at(home, other) - at(table, other) - 2 * cost[one][other]
                swaps.append((change, random.random(), table, other))
    change, _, table, other = min(swaps)
    home[home.index(one)], table[table.index(other)] = other, one
    return change
