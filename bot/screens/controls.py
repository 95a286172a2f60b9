"""The hand and its buttons on a player's turn: cards, table ends, slots and the green moves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from bot.model import PublicTable, position
from bot.screens import moves
from bot.screens.actions import Do
from bot.screens.layout import BLUE, GREEN, GREY, Part, button, row, rows, small, text
from bot.screens.pen import Pen, label, numbers
from bot.screens.selection import CARDS_A_PAGE, SLOTS_A_PAGE, Selection
from engine import FLIP, KEEP, Card, Move, Observation, Scout, Show, rank

MOST_OFFERED = 5
OFFERED_UNASKED = 3  # Scout & Shows on the preview, before any card is tapped

Parts = list[Part | None]


class Controls:
    def __init__(self, pen: Pen, table: PublicTable, seen: Observation, chosen: Selection) -> None:
        self.pen = pen
        self.table = table
        self.seen = seen
        self.chosen = chosen if chosen.fits(seen) else Selection()
        # Binds each button to the table, the seat and the decision that it was drawn for.
        self.at = f"{table.id}:{seen.seat}:{position(seen)}"

    def parts(self) -> Parts:
        scout = self.chosen.scout
        if self.seen.flipping:
            return self._keep_or_flip()
        if scout is None:
            return self._show_or_scout()
        return self._preview(scout) if self.chosen.slot else self._slots(scout)

    def pick(self, words: str, chosen: Selection, style: int = GREY, tag: str = "") -> Part:
        return button(words, Do.PICK.of(self.at, chosen, tag=tag), style)

    def _keep_or_flip(self) -> Parts:
        pen, hand, chosen = self.pen, self.seen.hand, self.chosen
        both = [self._green(pen.say("Keep"), KEEP), self._green(pen.say("Flip"), FLIP)]
        return [
            text(
                *your_hand(pen, pen.say("As dealt"), hand),
                *your_hand(pen, pen.say("Flipped"), [card.flipped() for card in hand]),
            ),
            # Translators: buttons. Flip turns the whole hand upside down.
            row(both[bool(chosen.flipped)]) if chosen.slot else row(*both),
            row(self._back(Selection()) if chosen.slot else None, *self._extras()),
        ]

    def _show_or_scout(self) -> Parts:
        pen, seen, shows = self.pen, self.seen, self.seen.shows()
        if not shows:
            prompt = pen.say("None of your sets beats the table.")
        else:
            prompt = pen.say("Tap a card to choose a set to show.")
        cards, paging = self._cards(seen.hand, shows)
        back = self._back(Selection()) if self.chosen.first else None
        return [
            text(*your_hand(pen, pen.say("Your hand"), seen.hand), small(prompt)),
            *cards,
            self._offers(seen.hand, self.chosen.offered(shows), MOST_OFFERED),
            *(self._ends() if seen.can_scout else ()),
            row(*paging, back, *self._extras()),
        ]

    def _ends(self) -> Parts:
        pen, seen = self.pen, self.seen
        if seen.players == 2:
            prompt = pen.say("Pay a chip to scout an end card, either way up, and move again.")
        else:
            prompt = pen.say("Scout an end card, either way up.")
        left, right = seen.table[0], seen.table[-1]
        ends = [(f"‹ {left.up}", Selection(1, 0)), (f"‹ {left.down}", Selection(1, 1))]
        if len(seen.table) > 1:
            ends += [(f"{right.up} ›", Selection(2, 0)), (f"{right.down} ›", Selection(2, 1))]
        return [text(small(prompt)), row(*(self.pick(words, end) for words, end in ends))]

    def _slots(self, scout: Scout) -> Parts:
        pen, hand, chosen = self.pen, self.seen.hand, self.chosen
        card = self.seen.after_scout(scout)[0][0]
        page, paging = self._page(len(hand) + 1, SLOTS_A_PAGE)
        slots = []
        for slot in page:
            joins = any(rank((card, neighbour)) for neighbour in hand[max(slot - 1, 0) : slot + 1])
            words = moves.gap(hand, slot)
            slots.append(self.pick(words, chosen.into(slot), BLUE if joins else GREY))
        turned = chosen._replace(flipped=int(not chosen.flipped))
        return [
            text(
                *your_hand(pen, pen.say("Your hand"), hand),
                pen.say("Where does {card} go?", card=pen.cards([card])),
            ),
            *rows(slots, 4),
            # Translators: a button that turns the scouted card the other way up.
            row(*paging, self.pick(pen.say("Turn it over"), turned), self._back(Selection())),
        ]

    def _preview(self, scout: Scout) -> Parts:
        pen, seen, chosen = self.pen, self.seen, self.chosen
        hand, left = seen.after_scout(scout)
        slot, shows = scout.slot, seen.shows(scout)
        pieces = (hand[:slot], hand[slot : slot + 1], hand[slot + 1 :])
        before, new, after = (pen.cards(piece) for piece in pieces)
        title = pen.say("Your hand after the scout")
        parts = [
            text(f"**{title}**", f"{before} ▸{new}◂ {after}".strip()),
            row(self._green(moves.on_button(pen, seen, Move(scout)), Move(scout))),
        ]
        paging: list[Part] = []
        if shows:
            if left:
                prompt = pen.say("Or use your ⚡Scout & Show to beat {cards}.", cards=numbers(left))
            else:
                prompt = pen.say("Or use your ⚡Scout & Show: any set will do.")
            cards, paging = self._cards(hand, shows)
            # Unasked, offer the sets that the new card joins, since that is why it went there.
            joined = [show for show in shows if show.start <= slot < show.stop]
            offered = chosen.offered(shows) if chosen.first else joined or shows
            most = MOST_OFFERED if chosen.first else OFFERED_UNASKED
            parts += [text(small(prompt)), *cards, self._offers(hand, offered, most)]
        if chosen.first:
            back = chosen._replace(first=0, last=0)
        else:
            back = Selection(chosen.end, chosen.flipped, page=slot // SLOTS_A_PAGE)
        return [*parts, row(*paging, self._back(back))]

    def _cards(self, hand: Sequence[Card], shows: Sequence[Show]) -> tuple[Parts, list[Part]]:
        chosen = self.chosen
        page, paging = self._page(len(hand), CARDS_A_PAGE)
        playable = {place for start, stop in shows for place in range(start, stop)}
        tapped = range(chosen.first - 1, chosen.last or chosen.first)
        tap = Do.CARD.of(self.at, chosen, "")
        cards = [
            button(
                label(hand[place]),
                f"{tap}{place + 1}",
                BLUE if place in tapped else GREY,
                disabled=place not in playable,
            )
            for place in page
        ]
        return list(rows(cards, 5)), paging

    def _offers(self, hand: Sequence[Card], shows: Sequence[Show], most: int) -> Part | None:
        best = moves.strongest_first(hand, shows)[:most]
        sets = [numbers(hand[start:stop]) for start, stop in best]
        twins = Counter(sets)  # told apart by their other numbers
        offers = []
        for show, cards in zip(best, sets, strict=True):
            move = Move(self.chosen.scout, show)
            words = moves.on_button(self.pen, self.seen, move, both_numbers=twins[cards] > 1)
            offers.append(self._green(words, move))
        return row(*offers)

    def _page(self, count: int, size: int) -> tuple[range, list[Part]]:
        page = min(self.chosen.page, (count - 1) // size)
        paging = []
        if page > 0:
            earlier = self.chosen._replace(page=page - 1)
            paging.append(self.pick(self.pen.say("« More"), earlier))
        if (page + 1) * size < count:
            later = self.chosen._replace(page=page + 1)
            paging.append(self.pick(self.pen.say("More »"), later))
        return range(page * size, min((page + 1) * size, count)), paging

    def _green(self, words: str, move: Move) -> Part:
        return button(words, Do.MOVE.of(self.at, move), GREEN)

    def _back(self, to: Selection) -> Part:
        return self.pick(self.pen.say("Back"), to, tag="back")

    def _extras(self) -> Parts:
        hint = button(self.pen.say("Hint"), Do.HINT.of(self.at))
        return [hint if self.table.allows_hints else None, options_button(self.pen, self.table)]


def your_hand(pen: Pen, title: str, hand: Sequence[Card]) -> list[str]:
    return [f"**{title}**", pen.cards(hand)]


def options_button(pen: Pen, table: PublicTable) -> Part:
    return button(pen.say("Options"), Do.OPTIONS.of(table.id))
