"""Why one move may be better than another: the weightiest plain fact that speaks for it."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from engine.board import act, ending, waived_seat
from engine.cards import Cards, flip_hand
from engine.legal import to_action
from engine.moves import Move
from engine.observation import Observation
from engine.scoring import tally
from engine.sets import fewest_shows, shows, strength

_TOO_SLIGHT = 0.3  # points; a fact that is worth no more explains nothing


class Fact(Enum):
    """What one move does, and the other does not."""

    ENDS_AHEAD = auto()  # ends the round with nobody scoring more in it
    PLAYS_ON = auto()  # where the other ends the round with somebody scoring more
    FEWER_SHOWS = auto()  # leaves a hand that `amount` shows empty, and not `instead_of`
    KEEPS_SET = auto()  # leaves `cards` together, as they are now
    HOLDS_BACK = auto()  # the same, where the other move shows them
    MAKES_SET = auto()  # brings `cards` together, a stronger set than any that the other leaves
    CAPTURES = auto()  # `amount` cards, and not `instead_of`
    SHOWS_STRONGER = auto()  # when both show
    SAVES_SCOUT_AND_SHOW = auto()


class Contrast(NamedTuple):
    """A fact with its figures."""

    fact: Fact
    cards: Cards = ()
    amount: int = 0
    instead_of: int = 0


class _Outcome(NamedTuple):
    """What a move is sure to lead to."""

    hand: Cards
    shown: Cards = ()
    captured: int = 0
    ends_ahead: bool | None = None  # None unless it ends the round


def hand_left(observation: Observation, move: Move) -> Cards:
    """After a legal `move`."""
    if observation.flipping:
        return flip_hand(observation.hand) if move.flip else observation.hand
    return act(observation.board, observation.hand, to_action(move))[1]


def contrast(observation: Observation, better: Move, worse: Move) -> Contrast | None:
    """Both moves must be legal. It takes the caller's word for which is better."""
    facts = _facts(observation, better, worse)
    weight, found = max(facts, key=lambda weighed: weighed[0], default=(0, None))
    return found if weight > _TOO_SLIGHT else None


def _facts(observation: Observation, better: Move, worse: Move) -> Iterator[tuple[float, Contrast]]:
    """Each with a rough worth in points, which only decides which one is told."""
    one, other = _outcome(observation, better), _outcome(observation, worse)
    if one.ends_ahead and not other.ends_ahead:
        yield 99, Contrast(Fact.ENDS_AHEAD)
    if one.ends_ahead is None and other.ends_ahead is False:
        yield 99, Contrast(Fact.PLAYS_ON)
    if one.captured > other.captured:
        gain = one.captured - other.captured
        yield gain, Contrast(Fact.CAPTURES, amount=one.captured, instead_of=other.captured)
    if one.ends_ahead is not None:  # so nothing that is kept for later is a reason
        return
    if worse.scout and worse.show and not (better.scout and better.show):
        yield 2, Contrast(Fact.SAVES_SCOUT_AND_SHOW)
    if other.shown and strength(one.shown) > strength(other.shown):
        yield _worth(one.shown) - _worth(other.shown), Contrast(Fact.SHOWS_STRONGER)
    yield from _about_hands(observation.hand, one.hand, other.hand, other.shown)


def _about_hands(
    now: Cards, one: Cards, other: Cards, other_shows: Cards
) -> Iterator[tuple[float, Contrast]]:
    needed, others_needed = (fewest_shows(hand)[len(hand)] for hand in (one, other))
    if needed < others_needed:
        fewer = Contrast(Fact.FEWER_SHOWS, amount=needed, instead_of=others_needed)
        yield 0.9 * (others_needed - needed), fewer
    there_now, left_by_other = _sets(now), _sets(other)
    rival = max(left_by_other, key=strength, default=())
    for cards in _sets(one):
        gain = _worth(cards) - _worth(rival)
        if len(cards) < 2 or strength(cards) in map(strength, left_by_other):  # it would read alike
            continue
        if cards in there_now:
            fact = Fact.HOLDS_BACK if set(cards) <= set(other_shows) else Fact.KEEPS_SET
            yield max(gain, 0) + 0.2 * len(cards), Contrast(fact, cards)
        elif strength(cards) > strength(rival):
            yield gain + 0.2, Contrast(Fact.MAKES_SET, cards)


def _outcome(observation: Observation, move: Move) -> _Outcome:
    if observation.flipping:
        return _Outcome(hand_left(observation, move))
    seat = observation.board.turn
    board, hand = act(observation.board, observation.hand, to_action(move))
    ahead = None
    if observation.ends_round(move):
        waived = waived_seat(board, ending(board, stuck=True))
        points = [
            tally(board.captured[each], board.chips[each], board.hand_sizes[each], each == waived)
            for each in range(board.players)
        ]
        ahead = points[seat] == max(points)
    captured = board.captured[seat] - observation.captured[seat]
    return _Outcome(hand, board.table if move.show else (), captured, ahead)


def _sets(hand: Cards) -> list[Cards]:
    return [hand[start:stop] for start, stop in shows(hand, 0)]


def _worth(cards: Cards) -> float:
    """It rises with a set's rank."""
    if not cards:
        return 0
    equal = len(cards) > 1 and cards[0].up == cards[1].up
    return 1.4 * len(cards) + 0.7 * equal + 0.07 * max(card.up for card in cards)
