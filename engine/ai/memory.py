"""What an attentive player remembers of a round. Training compiles all but `recall`."""

from typing import NamedTuple

from engine.ai.inputs import coarse
from engine.cards import Card, Cards, deck
from engine.observation import Observation
from engine.sets import Strength, strength
from engine.tuples import by_seat, replaced

type Pile = int  # a set of cards, one bit each, whichever way up they lie

_RECENT = 7  # moves of each seat; they take a byte each, and compiled integers have 63 bits


class Memory(NamedTuple):
    """The tuples are by seat."""

    unshown: Pile  # cards that may be in this round and have not been on the table
    held: tuple[Pile, ...]  # cards scouted and not shown since
    scouts: tuple[int, ...]
    streak: tuple[int, ...]  # scouts since that seat's last show
    declined: tuple[Strength, ...]  # the last set that the seat scouted from
    shown: tuple[Strength, ...]  # the last set that it showed
    recent: tuple[int, ...]  # for `recent_moves`


def bit(card: Card) -> Pile:
    low, high = min(card.up, card.down), max(card.up, card.down)
    return 1 << ((high - 1) * (high - 2) // 2 + low - 1)


def pile(cards: Cards) -> Pile:
    bits = 0
    for card in cards:
        bits |= bit(card)
    return bits


def blank(players: int, unshown: Pile) -> Memory:
    zeros = by_seat(0, players)
    return Memory(unshown, zeros, zeros, zeros, zeros, zeros, zeros)


def remember(memory: Memory, seat: int, faced: Cards, scouted: Pile, cards: Cards) -> Memory:
    """Add one move, in which `seat` took `scouted` (or 0) from `faced` and showed `cards`."""
    unshown, held, scouts, streak, declined, shown, recent = memory
    gone = pile(cards)
    held = replaced(held, seat, (held[seat] | scouted) & ~gone)
    streak = replaced(streak, seat, 0 if gone else streak[seat] + 1)
    if scouted:
        scouts = replaced(scouts, seat, scouts[seat] + 1)
        declined = replaced(declined, seat, strength(faced))
    if gone:
        shown = replaced(shown, seat, strength(cards))
    earlier = recent[seat] % (1 << 8 * (_RECENT - 1))
    recent = replaced(
        recent, seat, earlier << 8 | min(len(faced), 4) << 5 | coarse(strength(cards))
    )
    return Memory(unshown & ~gone, held, scouts, streak, declined, shown, recent)


def recent_moves(memory: Memory, seat: int) -> list[tuple[int, int]]:
    """Latest first: the size of the set faced, up to 4, and the `coarse` rank shown, or 0."""
    moves = []
    packed = memory.recent[seat]
    while packed:
        moves.append((packed >> 5 & 7, packed & 31))
        packed >>= 8
    return moves


def recall(observation: Observation) -> Memory:
    """The memory of a seat that has watched the whole game."""
    unshown = pile(deck(observation.players))
    if observation.players == 2 and observation.round == 1:  # round 1's cards are not dealt again
        unshown &= ~pile(observation.dealt[0])
        for event in observation.history[0]:
            unshown &= ~pile(event.shown)
    memory = blank(observation.players, unshown)
    for event in observation.history[-1]:
        scouted = bit(event.scouted) if event.scouted else 0
        memory = remember(memory, event.seat, event.faced, scouted, event.shown)
    return memory
