"""What is remembered about the messages posted for a table."""

from typing import NamedTuple


class PostedMessage(NamedTuple):
    """A table's or an event's public message."""

    message_id: int  # 0 before it is posted
    done: bool  # it is over, and nothing is left to post


class PostedAlert(NamedTuple):
    """A turn alert that is in the channel."""

    position: int
    message_id: int
    deadline: float | None  # the one that it states

    @property
    def editable(self) -> bool:
        """Release 1.0.0 sent layouts, which Discord never turns into plain text."""
        return self.deadline != -1
