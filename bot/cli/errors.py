"""Failures that end the program with a plain message instead of a traceback."""


class OperatorError(Exception):
    """Somebody has to fix something. The message says what."""

    status = 78  # EX_CONFIG, which tells a supervisor that restarting will not help


class TemporaryError(OperatorError):
    """It may pass by itself."""

    status = 75  # EX_TEMPFAIL
