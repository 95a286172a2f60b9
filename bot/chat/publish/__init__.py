"""Messages that follow a table or an event by themselves, and the pace at which they are sent."""
