"""Messages that follow a table by themselves, and the pace at which they are sent."""
