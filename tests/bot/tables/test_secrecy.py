from bot.model import DAILY_GRACE, DAY, Kind, Place, Refusal
from bot.tables import ending
from bot.tables.secrecy import require_access
from tests.bot.prepared import caller, played, refused, started


def test_a_shared_game_opens_to_its_players_anywhere_and_to_its_channel():
    table, elsewhere = played(started(2)).table, Place(1, 5, "en")
    require_access(table, caller(9), 0)
    require_access(table, caller(1)._replace(place=elsewhere), 0)
    with refused(Refusal.NOT_YOUR_GAME):
        require_access(table, caller(9)._replace(place=elsewhere), 0)


def test_a_game_cut_short_is_never_revealed():
    with refused(Refusal.UNFINISHED):
        require_access(ending.close(started(2).table), caller(1), 0)


def test_a_daily_deal_is_its_players_alone_and_only_once_the_day_is_over():
    table = played(started(1, 2, kind=Kind.DAILY)).table
    with refused(Refusal.DAILY_SECRET):
        require_access(table, caller(1), DAY + DAILY_GRACE - 1)
    require_access(table, caller(1), DAY + DAILY_GRACE)
    with refused(Refusal.NOT_YOUR_GAME):
        require_access(table, caller(9), 2 * DAY)
