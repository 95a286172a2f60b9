"""From a button's id to its handler."""

from __future__ import annotations

from collections.abc import Sequence

from bot.chat.fields import Handler, read_fields
from bot.chat.handlers import choices, guidance, looking_back, opening, play, seats
from bot.chat.request import Request
from bot.language import mark
from bot.screens.actions import SEPARATOR, TAG, Do
from bot.tables.refusal import RefusalError

HANDLERS: dict[str, Handler] = {
    Do.JOIN: seats.join,
    Do.LEAVE: seats.leave,
    Do.START: seats.start,
    Do.ADD_COMPUTER: seats.add_computer,
    Do.REMOVE_COMPUTER: seats.remove_computer,
    Do.LEVEL: seats.set_level,
    Do.REMOVE: seats.remove,
    Do.AWAY: seats.away,
    Do.VOTE: seats.vote,
    Do.END: seats.end,
    Do.THREAD: opening.thread,
    Do.REMATCH: opening.rematch,
    Do.SOLO: opening.solo,
    Do.TUTORIAL: opening.learn,
    Do.DAILY: opening.daily,
    Do.SHARE: opening.share,
    Do.HAND: play.hand,
    Do.PICK: play.pick,
    Do.CARD: play.tap_card,
    Do.MOVE: play.confirm,
    Do.HINT: play.hint,
    Do.OPTIONS: play.options,
    Do.HISTORY: looking_back.history,
    Do.REPLAY: looking_back.replay,
    Do.EXPORT: looking_back.export,
    Do.REVIEW: looking_back.review,
    Do.DECISION: looking_back.decision,
    Do.RETRY: looking_back.try_again,
    Do.STATS: looking_back.statistics,
    Do.LEADERBOARD: looking_back.leaderboard,
    Do.HIDE: looking_back.hide,
    Do.RULES: guidance.rules,
    Do.GAMES: guidance.games,
    Do.ALERTS: choices.alerts,
    Do.PRIVACY: choices.privacy,
    Do.DOWNLOAD: choices.download,
    Do.ERASE: choices.erase,
    Do.SETTINGS: choices.settings,
    Do.SET_CLOCK: choices.set_clock,
    Do.SET_THREADS: choices.set_threads,
    Do.SET_RATED: choices.set_rated,
    Do.SET_LANGUAGE: choices.set_language,
    Do.SEASON: choices.new_season,
}


async def press(request: Request, custom_id: str, selected: Sequence[str]) -> None:
    """A menu's `selected` value counts as one more field."""
    clicked = request.clicked
    origin = clicked.interaction_metadata if clicked and clicked.flags.ephemeral else None
    if origin and origin.user.id != request.user:
        raise RefusalError(play.NOT_YOURS)
    action, *fields = *custom_id.partition(TAG)[0].split(SEPARATOR), *selected
    try:
        handler = HANDLERS[action]
        values = read_fields(handler, fields)
    except (KeyError, ValueError):
        raise RefusalError(
            mark("I don't know that button. Use `/scout hand` or `/scout help` for fresh ones.")
        ) from None
    await handler(request, *values)
