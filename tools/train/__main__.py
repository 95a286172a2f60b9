"""Train the computer players' network by self-play. Run it again to resume."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path

from engine.ai.network import WEIGHTS, save
from tools.train.run import AFRESH, Recipe, Run


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    add = parser.add_argument
    add(
        "--positions",
        type=positive,
        help=f"to play ({Recipe.positions}, or {AFRESH.positions} afresh)",
    )
    add("--threads", type=positive, default=2, help="one for each free core (%(default)s)")
    add("--seed", type=int, default=Recipe.seed, help="of weights and deals (%(default)s)")
    add("--checkpoints", type=Path, default=Path("checkpoints"), help="folder (%(default)s)")
    add("--output", type=Path, default=WEIGHTS, help="for the weights (the package's own)")
    add("--afresh", action="store_true", help="start from random weights, as changed inputs need")
    args = parser.parse_args()

    recipe = AFRESH if args.afresh else Recipe()
    run = Run(
        replace(recipe, positions=args.positions or recipe.positions, seed=args.seed),
        args.checkpoints,
    )
    try:
        run.train(args.threads)
    except KeyboardInterrupt:
        raise SystemExit("Stopped. The same command resumes from the last checkpoint.") from None
    save(run.learner.network, args.output)
    print(f"Wrote {args.output}")


if __name__ == "__main__":
    main()
