"""What is remembered about the messages posted for a table."""

from __future__ import annotations

from typing import NamedTuple


class PostedTable(NamedTuple):
    """A table's public message."""

    message_id: int  # 0 before it is posted
    done: bool  # the table is closed, and nothing is left to post


class PostedAlert(NamedTuple):
    """A turn alert that is in the channel."""

    position: int
    message_id: int
