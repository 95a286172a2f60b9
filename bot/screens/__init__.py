"""Pure functions from what a reader may know to the layout of a message."""
