"""What the bot counts for Prometheus."""

from prometheus_client import Counter, Histogram

ANSWERS = Histogram(
    "scout_answer_seconds",
    "From receiving a tap or command until Discord has taken the answer",
    buckets=(0.05, 0.1, 0.2, 0.4, 0.8, 1.5, 3),
)
MOVES = Counter("scout_moves", "Moves saved")
TABLES_CLOSED = Counter("scout_tables_closed", "Tables closed, by how", ["status"])
ERRORS = Counter("scout_errors", "Faults, by where they arose", ["source"])
