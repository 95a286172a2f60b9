"""The moves on offer, in words."""

from collections.abc import Sequence
from itertools import pairwise

from bot.language import N_
from bot.screens import phone
from bot.screens.figures import label
from bot.screens.formatter import Formatter, Look
from bot.screens.hand_text import hand_text
from engine import FLIP, Card, End, Move, Observation, Scout, Show, rank
from engine.cards import Cards, flip_hand

LONG_SET = 6  # cards, from which a set is named by its ends or its size

# Each is for the first slot, one between two cards, and the last.
_PLACES = {
    End.LEFT: (
        N_("Left end, first in your hand"),
        N_("Left end, between your {left} and {right}"),
        N_("Left end, last in your hand"),
    ),
    End.RIGHT: (
        N_("Right end, first in your hand"),
        N_("Right end, between your {left} and {right}"),
        N_("Right end, last in your hand"),
    ),
}
_SCOUTS = (
    # Translators: buttons. The scouted {card} goes there in the hand.
    N_("Scout {card} to the far left"),
    N_("Scout {card} between {left} and {right}"),
    N_("Scout {card} to the far right"),
)


def on_button(fmt: Formatter, observation: Observation, move: Move) -> str:
    """Names a move whose slot the screen shows, and tells its set from one of the same numbers."""
    if move.show is None:
        return _named(fmt, observation, move, "")
    hand = hand_after(observation, move.scout)
    shown, ups = hand[slice(*move.show)], [card.up for card in hand]
    alike = sum(
        ups[slice(*show)] == ups[slice(*move.show)] for show in observation.shows(move.scout)
    )
    cards = set_name(fmt, shown)
    if alike > 1 and fmt.look is Look.WORDS:
        # Translators: such as "4, 5 from card 3", where the hand has another 4, 5.
        cards = fmt.say("{cards} from card {place}", cards=cards, place=move.show.start + 1)
    elif alike > 1:
        cards = set_name(fmt, shown, first=label(shown[0]))
    return _named(fmt, observation, move, cards)


def hand_after(observation: Observation, scout: Scout | None) -> Cards:
    """The hand that a move's show is taken from."""
    return observation.after_scout(scout)[0] if scout else observation.hand


def _named(fmt: Formatter, observation: Observation, move: Move, cards: str) -> str:
    card = hand_after(observation, move.scout)[move.scout.slot].up if move.scout else None
    if observation.ends_round(move):
        options = (
            # Translators: a button. {cards} is a set, such as 4·5·6.
            N_("Show {cards} and end the round"),
            N_("Scout {card} and end the round"),
            N_("Scout, show {cards}, end the round"),
        )
    else:
        options = (N_("Show {cards}"), N_("Scout {card}"), N_("Scout & show {cards}"))
    return fmt.say(options[2 if card and cards else bool(card)], card=card, cards=cards)


def scout_with_its_slot(fmt: Formatter, observation: Observation, scout: Scout) -> str:
    """Where the card goes no longer matters if the scout ends the round."""
    if observation.ends_round(Move(scout)):
        return on_button(fmt, observation, Move(scout))
    card = observation.after_scout(scout)[0][scout.slot].up
    return _by_slot(fmt, _SCOUTS, observation.hand, scout.slot, card)


def in_full(fmt: Formatter, observation: Observation, move: Move) -> tuple[str, str]:
    """Names a move so that it needs no picture: what it is, and where a scout's card goes."""
    if not (move.scout or move.show):
        return fmt.say("Flip") if move == FLIP else fmt.say("Keep"), ""
    hand = hand_after(observation, move.scout)
    cards = set_name(fmt, hand[slice(*move.show)]) if move.show else ""
    what = _named(fmt, observation, move, cards)
    if move.scout is None:
        return what, ""
    card = hand[move.scout.slot].up
    if move.show:
        both = (
            N_("Scout {card}, show {cards} and end the round")
            if observation.ends_round(move)
            else N_("Scout {card} & show {cards}")
        )
        what = fmt.say(both, card=card, cards=cards)
    return what, _by_slot(fmt, _PLACES[move.scout.end], observation.hand, move.scout.slot, card)


def in_the_hand(fmt: Formatter, observation: Observation, move: Move) -> str:
    """The hand with the move's cards in brackets, or in words, where they are."""
    hand = hand_after(observation, move.scout)
    if move.show:
        marked = range(*move.show)
    elif move.scout:
        marked = range(move.scout.slot, move.scout.slot + 1)
    else:
        return hand_text(fmt, flip_hand(hand) if move == FLIP else hand)
    if fmt.look is Look.WORDS:
        if not move.show:
            return fmt.say("It becomes card {place} of your hand.", place=marked.start + 1)
        return fmt.say("From card {place} of your hand.", place=marked.start + 1)
    return hand_text(fmt, hand, marked)


def slot_label(fmt: Formatter, hand: Sequence[Card], card: Card, slot: int) -> str:
    """The new card between its neighbours: 4 [5] 6, or 4₉ [5] 6 if the hand has another 4·6."""
    ups = ["", *(str(each.up) for each in hand), ""]
    left, right = ups[slot : slot + 2]
    if fmt.look is Look.WORDS:
        # Translators: the scouted card, read aloud between its neighbours: "4, new 5, 6".
        return ", ".join(filter(None, (left, fmt.say("new {card}", card=card.up), right)))
    if list(pairwise(ups)).count((left, right)) > 1:
        left = label(hand[slot - 1])
    spaced = f"{left} [{card.up}] {right}".strip()
    return spaced if phone.fits_three_abreast(spaced) else spaced.replace(" ", "")


def set_name(fmt: Formatter, cards: Sequence[Card], first: str = "") -> str:
    """Short enough for a button. `first` stands for the first card's number."""
    first = first or str(cards[0].up)
    if len(cards) < LONG_SET:
        gap = ", " if fmt.look is Look.WORDS else "·"
        return gap.join([first, *(str(card.up) for card in cards[1:])])
    if cards[0].up == cards[-1].up:
        # Translators: a set of equal cards, such as "6 cards of 4".
        return fmt.say("{count} cards of {number}", count=len(cards), number=first)
    # Translators: a run of cards, such as "2 to 8".
    return fmt.say("{first} to {last}", first=first, last=cards[-1].up)


def strongest_first(hand: Sequence[Card], shows: Sequence[Show]) -> list[Show]:
    return sorted(shows, key=lambda show: rank(hand[show.start : show.stop]) or (), reverse=True)


def _by_slot(
    fmt: Formatter, sentences: Sequence[str], hand: Sequence[Card], slot: int, card: int
) -> str:
    first, between, last = sentences
    if slot in (0, len(hand)):
        return fmt.say(last if slot else first, card=card)
    return fmt.say(between, card=card, left=hand[slot - 1].up, right=hand[slot].up)
