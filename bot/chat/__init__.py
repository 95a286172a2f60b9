"""The Discord edge: receiving taps and commands, answering them, and publishing changes."""
