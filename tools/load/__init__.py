"""Measure the real bot over the wire, against a fake Discord on loopback."""
