"""Train the computer players' network by self-play. Run it again to resume."""

import argparse
from pathlib import Path

from engine.ai.network import WEIGHTS, save
from tools.train.run import Recipe, Run


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    add = parser.add_argument
    add("--positions", type=positive, default=Recipe.positions, help="to play (%(default)s)")
    add("--threads", type=positive, default=2, help="one for each free core (%(default)s)")
    add("--seed", type=int, default=Recipe.seed, help="of weights and deals (%(default)s)")
    add("--checkpoints", type=Path, default=Path("checkpoints"), help="folder (%(default)s)")
    add("--output", type=Path, default=WEIGHTS, help="for the weights (the package's own)")
    args = parser.parse_args()

    run = Run(Recipe(positions=args.positions, seed=args.seed), args.checkpoints)
    try:
        run.train(args.threads)
    except KeyboardInterrupt:
        raise SystemExit("Stopped. The same command resumes from the last checkpoint.") from None
    save(run.learner.network, args.output)
    print(f"Wrote {args.output}")


if __name__ == "__main__":
    main()
