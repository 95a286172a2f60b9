"""Measure the real bot over the wire, against a stand-in for Discord on loopback."""
