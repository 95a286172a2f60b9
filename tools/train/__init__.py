"""Trains the computer players' network by self-play: `python -m tools.train --help`."""
