"""When a game's hands stop being secret, and from whom."""

from bot.model import Caller, Kind, Refusal, RefusalError, Status, Table


def is_revealed(table: Table, now: float) -> bool:
    still_played = table.kind is Kind.DAILY and now < table.daily_closes_at
    return table.status is Status.FINISHED and not still_played


def require_access(table: Table, caller: Caller, now: float) -> None:
    """Asking from a game's channel is the proof of being able to see that channel."""
    if table.private:
        allowed = caller.id == table.host
    else:
        here = caller.place.channel_id == table.channel_id
        oversees = caller.moderator and caller.sees(
            table.guild_id, table.channel_id, table.parent_id
        )
        allowed = here or oversees or table.played_by(caller.id)
    if not allowed:
        raise RefusalError(Refusal.NOT_YOUR_GAME)
    if table.status is not Status.FINISHED:
        raise RefusalError(Refusal.UNFINISHED)
    if not is_revealed(table, now):
        raise RefusalError(Refusal.DAILY_SECRET)
