"""Lobbies, seats, clocks and results. Every change to a table goes through `Door`."""
