"""The Discord edge: receiving taps and commands, answering them, and publishing changes."""

from bot.chat.permissions import invite_link

__all__ = ["invite_link"]
