"""What each command and button does. One handler serves both where they do the same."""
