"""The rules of an event, as pure functions. Its steps work as those of `bot.tables` do."""
