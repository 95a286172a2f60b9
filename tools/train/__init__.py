"""Trains the computer players' network by self-play: `python -m tools.train --help`."""

from pathlib import Path

FIRST_EXPERT = Path(__file__).with_name("expert-1.0.npz")  # the weights of release 1.0.0
