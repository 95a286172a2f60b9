"""A fake Discord: as much REST and gateway as the bot uses, with Discord's limits.

It knows nothing about SCOUT.
"""
