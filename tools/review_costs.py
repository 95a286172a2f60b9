"""Compare what reviews claim with what the moves cost: python -m tools.review_costs

`normal` plays every seat. Each mistake that a review would go through is then played out both ways,
to the round's end, with `expert` in every seat. Its cost is the difference in the player's lead.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from statistics import fmean, stdev

from bot.model import REVIEWED, Review
from bot.services.replays import positions
from bot.services.reviews import judge, summarise
from engine import Game, Level, Move, ai, contrast
from engine.ai.player import require_turn
from tools.options import at_least


def reviews(first_seed: int) -> Iterator[tuple[Review, list[Game]]]:
    """Two seats' reviews of each game, with its positions. The table sizes take turns."""
    for seed in count(first_seed):
        game, player = Game.deal(2 + seed % 4, seed), ai.make_player(Level.NORMAL, seed)
        while not game.over:
            game = game.play(game.to_move[0], player.choose(game.observe(game.to_move[0])))
        played = list(positions(game))
        for own in (0, 1):
            made = ((turn, move) for turn, (seat, move) in enumerate(game.moves) if seat == own)
            yield (
                summarise([judge(turn, played[turn].observe(own), move) for turn, move in made]),
                played,
            )


def lead_after(game: Game, seat: int, move: Move) -> float:
    index, expert = game.round, ai.make_player(Level.EXPERT)
    game = game.play(seat, move)
    while len(game.results) == index:
        game = game.play(game.to_move[0], expert.choose(game.observe(game.to_move[0])))
    points = game.round_scores[index]
    return points[seat] - (sum(points) - points[seat]) / (game.players - 1)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.review_costs", description=__doc__)
    parser.add_argument(
        "--decisions", type=at_least(2), default=2000, help="to play out (%(default)s)"
    )
    parser.add_argument(
        "--seed", type=int, default=8_000_000, help="of the first deal (%(default)s)"
    )
    args = parser.parse_args()
    mistakes = (
        (mistake, played[mistake.turn])
        for review, played in reviews(args.seed)
        for mistake in review.mistakes[:REVIEWED]
    )
    claimed, found, explained = [], [], 0
    for mistake, game in islice(mistakes, max(args.decisions, 2)):
        seat = require_turn(mistake.observation)
        claimed.append(mistake.cost)
        found.append(lead_after(game, seat, mistake.best) - lead_after(game, seat, mistake.made))
        explained += contrast(mistake.observation, mistake.best, mistake.made) is not None
    margin = 1.96 * stdev(found) / len(found) ** 0.5
    print(
        f"{len(found)} mistakes: claimed {fmean(claimed):.2f} points each, "
        f"found {fmean(found):.2f} ± {margin:.2f}, or {fmean(found) / fmean(claimed):.0%}; "
        f"{explained / len(found):.0%} have a reason"
    )


if __name__ == "__main__":
    main()
