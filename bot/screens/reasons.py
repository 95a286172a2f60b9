"""Why one move is better than another, in a sentence."""

from bot.language import N_
from bot.screens.formatter import Formatter
from bot.screens.move_text import set_name
from engine import Fact, Move, Observation, contrast

_SENTENCES = {
    # Translators: in these, "it" is the better of two moves.
    Fact.ENDS_AHEAD: N_("It ends the round while you are ahead in it."),
    Fact.PLAYS_ON: N_("It does not end the round while you are behind in it."),
    Fact.KEEPS_SET: N_("It keeps your {cards} together."),
    Fact.MAKES_SET: N_("It gives you {cards}, a stronger set than the other move leaves."),
    Fact.SHOWS_STRONGER: N_("It shows a stronger set, which is harder to beat."),
    Fact.SAVES_SCOUT_AND_SHOW: N_("It saves your Scout & Show for later."),
    Fact.HOLDS_BACK: N_("It keeps your {cards} for later."),
}


def reason(fmt: Formatter, observation: Observation, better: Move, worse: Move) -> str:
    found = contrast(observation, better, worse)
    if found is None:
        return fmt.say("The expert prefers it.")
    fact, cards, amount, other = found
    if fact is Fact.FEWER_SHOWS:
        return fmt.plural(
            "It leaves a hand that empties in {n} show instead of {other}.",
            "It leaves a hand that empties in {n} shows instead of {other}.",
            amount,
            other=other,
        )
    if fact is Fact.CAPTURES:
        return fmt.plural(
            "It captures {n} card instead of {other}.",
            "It captures {n} cards instead of {other}.",
            amount,
            other=other,
        )
    return fmt.say(_SENTENCES[fact], cards=set_name(fmt, cards) if cards else "")
