"""Why the rules refuse a move, in words."""

from bot.language import N_
from bot.screens.formatter import Formatter
from engine import IllegalMoveError, Rank, Reason

GAME_OVER = N_("This game is over. Use `/scout new` or `/scout solo` to start another.")

_REASONS = {
    Reason.GAME_OVER: GAME_OVER,
    Reason.NOT_YOUR_TURN: N_("It is not your turn yet. `/scout hand` shows whose it is."),
    Reason.MUST_KEEP_OR_FLIP: N_("The round starts with a choice: `keep` or `flip` your hand."),
    Reason.ALREADY_DECIDED: N_("You have kept or flipped this hand. Now it stays that way up."),
    Reason.NO_SUCH_CARDS: N_("Your hand has no cards there. Positions count from 1, on the left."),
    Reason.NO_SUCH_SLOT: N_("Your hand has no such slot. Positions count from 1, on the left."),
    Reason.NOT_A_SET: N_("Those cards are not a set. Pick neighbours that are equal or a run."),
    Reason.NOTHING_TO_SCOUT: N_("The table is empty, so there is nothing to scout. Show any set."),
    Reason.LONE_CARD_IS_LEFT: N_("There is only one card on the table. Scout it as `left`."),
    Reason.NO_CHIPS: N_("A scout costs a chip, and you have none left. Show a set instead."),
    Reason.SCOUT_AND_SHOW_USED: N_("You have used Scout & Show this round. Do one or the other."),
    Reason.NO_SCOUT_AND_SHOW_FOR_TWO: N_(
        "Two players have no Scout & Show. Scout first; you then move again."
    ),
}


def why_illegal(fmt: Formatter, error: IllegalMoveError) -> str:
    shown, to_beat = error.shown, error.to_beat
    if not (shown and to_beat):
        return fmt.say(_REASONS[error.reason])
    if shown.size < to_beat.size:
        why = N_("{shown} does not beat {table}: it has fewer cards. Show more, or scout.")
    elif shown.equal < to_beat.equal:
        why = N_("{shown} does not beat {table}: equal numbers beat a run of the same length.")
    else:
        why = N_("{shown} does not beat {table}: it must be higher. Show a better set, or scout.")
    return fmt.say(why, shown=_ranked(shown), table=_ranked(to_beat))


def _ranked(set_: Rank) -> str:
    run = range(set_.high - set_.size + 1, set_.high + 1)
    return "·".join(map(str, [set_.high] * set_.size if set_.equal else run))
