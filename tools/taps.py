"""Count the taps that `expert`'s moves would take a person: python -m tools.taps"""

import argparse
from collections.abc import Iterable
from itertools import count
from statistics import mean
from typing import NamedTuple

from bot.chat.card_emoji import CARDS, face_name
from bot.screens.formatter import Formatter
from bot.screens.layout import Emoji
from bot.screens.panel import Mode
from bot.screens.selection import NOTHING_CHOSEN, ChoosingShow, ChoosingSlot
from engine import Move, Observation
from tools.options import at_least
from tools.walk import Walk, expert_decisions

FACES = {card: Emoji(face_name(card), str(2**63)) for card in CARDS}


class Taps(NamedTuple):
    """Over some whole games."""

    moves: int
    green_at_once: float  # the share of plain shows
    a_move: float
    a_turn: float  # without keep or flip, which is always one


def fewest_taps(walk: Walk, move: Move) -> int:
    """Raises `LookupError` if no taps lead to it."""
    seen: set[Mode] = {NOTHING_CHOSEN}
    reached = set(seen)
    for taps in count(1):
        targets = [*walk.targets(mode) for mode in reached]
        if any(isinstance(target, Move) and target == move for target in targets):
            return taps
        steps = (each for each in targets if isinstance(each, ChoosingShow | ChoosingSlot))
        reached = {step for step in steps if step not in seen and _on_the_way(step, move)}
        if not reached:
            break
        seen |= reached
    raise LookupError(f"no taps lead to {move}")


def tally(decisions: Iterable[tuple[Observation, Move]]) -> Taps:
    fmt = Formatter("en", FACES)
    made = [(move, fewest_taps(Walk(fmt, seen), move)) for seen, move in decisions]
    return Taps(
        len(made),
        mean(taps == 1 for move, taps in made if move.show and not move.scout),
        mean(taps for _, taps in made),
        mean(taps for move, taps in made if move.show or move.scout),
    )


def _on_the_way(step: ChoosingShow | ChoosingSlot, move: Move) -> bool:
    if isinstance(step, ChoosingSlot):
        return move.scout is not None and move.scout == step.into(move.scout.slot)
    within = set(step.tapped) <= set(range(*move.show or (0,)))
    return within and (step.scout == move.scout or (step.scout is None and not step.tapped))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.taps", description=__doc__)
    parser.add_argument("--games", type=at_least(1), default=25, help="for each number of players")
    parser.add_argument("--seed", type=int, default=1000, help="of the first game")
    args = parser.parse_args()
    print("Players  Moves  Shows green at once  Taps a move  Without keep or flip")
    for players in range(2, 6):
        found = tally(expert_decisions(players, range(args.seed, args.seed + args.games)))
        print("{:7}  {:5}  {:19.1%}  {:11.2f}  {:20.2f}".format(players, *found))


if __name__ == "__main__":
    main()
