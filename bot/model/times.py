"""Durations are seconds, and moments are seconds since 1970 in UTC."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
DAILY_GRACE = HOUR  # past midnight, for a daily try that has begun
TIME_TO_ARRIVE = 2 * MINUTE  # the least that an event's players get to find their new thread


def day_of(moment: float) -> int:
    """The UTC day, counted from 1970."""
    return int(moment // DAY)


def oldest_open_day(now: float) -> int:
    """The earliest day whose daily deal can still be played, and so is secret."""
    return day_of(now - DAILY_GRACE)
