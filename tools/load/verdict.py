"""Whether a run's report shows a working bot. An error is answered quickly too."""

from collections.abc import Iterator

from tools.load.fake_discord.errors import Json

# A slow machine may answer late, and a restart may repeat a deletion.
EXCUSED = {"404 Unknown interaction", "404 Unknown Message"}


def failures(report: Json, fewest_moves_per_s: float, *, interrupted: bool) -> Iterator[str]:
    """After an interruption, people rightly have to ask for their hands again."""
    for count in ("lost_moves", "doubled_moves", "global_429s", "exit_status"):
        if report[count]:
            yield f"{count} is {report[count]}"
    if report["logged_errors"]:
        yield f"the bot logged an error: {report['logged_errors'][0].splitlines()[-1]}"
    for refusal, count in report["refused_requests"].items():
        if refusal not in EXCUSED and not refusal.startswith("429"):
            yield f"{count} requests got {refusal}"
    if report["stalls"] and not interrupted:
        yield f"tables stalled {report['stalls']} times"
    if report["moves_per_s"] < fewest_moves_per_s:
        yield f"only {report['moves_per_s']} moves a second, not {fewest_moves_per_s:.2g} or more"
