"""About how long a game takes."""

from bot.model import DAY, HOUR, MINUTE, Clock
from bot.screens.formatter import Formatter

# A round's moves, keeps and flips included, by the number of players. From `expert`'s own games.
_MOVES_A_ROUND = {2: 16, 3: 20, 4: 27, 5: 29}
# Guesses at the seconds that a move takes.
_PERSON = {Clock.BLITZ: 8, Clock.LIVE: 12, Clock.DAILY: 6 * HOUR}
_COMPUTER = 1.5


def game_seconds(players: int, people: int, rounds: int, clock: Clock) -> float:
    a_person = _PERSON[clock if people > 1 else Clock.LIVE]  # alone, nobody has a clock
    a_move = (people * a_person + (players - people) * _COMPUTER) / players
    return rounds * _MOVES_A_ROUND[players] * a_move


def about(fmt: Formatter, seconds: float) -> str:
    if seconds < 2 * HOUR:
        minutes = round(seconds / MINUTE) if seconds < 10 * MINUTE else 5 * round(seconds / 300)
        return fmt.plural("about {n} minute", "about {n} minutes", max(minutes, 1))
    if seconds < 12 * HOUR:
        return fmt.plural("about {n} hour", "about {n} hours", round(seconds / HOUR))
    return fmt.plural("about {n} day", "about {n} days", round(seconds / DAY) or 1)
