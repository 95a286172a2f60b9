"""The hand and its buttons on a player's turn: cards, table ends, slots and the green moves."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from bot.model import Table
from bot.screens import actions, move_text
from bot.screens.figures import label, numbers
from bot.screens.formatter import Formatter
from bot.screens.layout import (
    BLUE,
    GREEN,
    GREY,
    Component,
    Components,
    button,
    row,
    rows,
    small,
    text,
)
from bot.screens.selection import (
    CARDS_A_PAGE,
    NOTHING_CHOSEN,
    SLOTS_A_PAGE,
    ChoosingShow,
    ChoosingSlot,
    KeepOrFlip,
    Selection,
)
from engine import FLIP, KEEP, Card, End, Move, Observation, Scout, Show, rank

MOST_OFFERED = 5
OFFERED_UNASKED = 3  # Scout & Shows on the preview, before any card is tapped


class Controls:
    """Draws the step that a player has reached in choosing a move."""

    def __init__(self, fmt: Formatter, table: Table, observation: Observation) -> None:
        self.fmt = fmt
        self.table = table
        self.observation = observation
        self._at = actions.TurnRef.of(table, observation)

    def draw(self, chosen: Selection) -> Components:
        if not chosen.fits(self.observation):
            chosen = NOTHING_CHOSEN
        if isinstance(chosen, KeepOrFlip):
            return self._keep_or_flip(chosen.move)
        if self.observation.flipping:
            return self._keep_or_flip(None)
        if isinstance(chosen, ChoosingSlot):
            return self._slots(chosen)
        return self._preview(chosen, chosen.scout) if chosen.scout else self._show_or_scout(chosen)

    def select(self, words: str, chosen: Selection, style: int = GREY, tag: str = "") -> Component:
        return button(words, actions.Select(self._at, chosen), style, tag=tag)

    def _keep_or_flip(self, only: Move | None) -> Components:
        fmt, hand = self.fmt, self.observation.hand
        # Translators: buttons. Flip turns the whole hand upside down.
        labels = {KEEP: fmt.say("Keep"), FLIP: fmt.say("Flip")}
        return [
            text(
                *your_hand(fmt, fmt.say("As dealt"), hand),
                *your_hand(fmt, fmt.say("Flipped"), [card.flipped() for card in hand]),
            ),
            row(*(self._green(labels[move], move) for move in labels if only in (None, move))),
            row(self._back(NOTHING_CHOSEN) if only else None, *self._extras()),
        ]

    def _show_or_scout(self, chosen: ChoosingShow) -> Components:
        fmt, hand, shows = self.fmt, self.observation.hand, self.observation.shows()
        if not shows:
            prompt = fmt.say("None of your sets beats the table.")
        else:
            prompt = fmt.say("Tap a card to choose a set to show.")
        cards, paging = self._cards(chosen, hand, shows)
        return [
            text(*your_hand(fmt, fmt.say("Your hand"), hand), small(prompt)),
            *cards,
            self._offers(None, hand, chosen.offered(shows), MOST_OFFERED),
            *(self._ends() if self.observation.can_scout else ()),
            row(*paging, self._back(NOTHING_CHOSEN) if chosen.tapped else None, *self._extras()),
        ]

    def _ends(self) -> Components:
        fmt, observation = self.fmt, self.observation
        if observation.players == 2:
            prompt = fmt.say("Pay a chip to scout an end card, either way up, and move again.")
        else:
            prompt = fmt.say("Scout an end card, either way up.")
        left, right = observation.table[0], observation.table[-1]
        ends = [
            self.select(f"‹ {left.up}", ChoosingSlot(End.LEFT)),
            self.select(f"‹ {left.down}", ChoosingSlot(End.LEFT, flipped=True)),
        ]
        if len(observation.table) > 1:
            ends += [
                self.select(f"{right.up} ›", ChoosingSlot(End.RIGHT)),
                self.select(f"{right.down} ›", ChoosingSlot(End.RIGHT, flipped=True)),
            ]
        return [text(small(prompt)), row(*ends)]

    def _slots(self, chosen: ChoosingSlot) -> Components:
        fmt, hand = self.fmt, self.observation.hand
        card = self.observation.after_scout(chosen.into(0))[0][0]
        page, paging = self._page(chosen, len(hand) + 1, SLOTS_A_PAGE)
        slots = []
        for slot in page:
            joins = any(rank((card, neighbour)) for neighbour in hand[max(slot - 1, 0) : slot + 1])
            preview = ChoosingShow.after(chosen.into(slot))
            slots.append(self.select(move_text.gap(hand, slot), preview, BLUE if joins else GREY))
        turned = replace(chosen, flipped=not chosen.flipped)
        return [
            text(
                *your_hand(fmt, fmt.say("Your hand"), hand),
                fmt.say("Where does {card} go?", card=fmt.cards([card])),
            ),
            *rows(slots, 4),
            # Translators: a button that turns the scouted card the other way up.
            row(*paging, self.select(fmt.say("Turn it over"), turned), self._back(NOTHING_CHOSEN)),
        ]

    def _preview(self, chosen: ChoosingShow, scout: Scout) -> Components:
        fmt, observation = self.fmt, self.observation
        hand, left = observation.after_scout(scout)
        slot, shows = scout.slot, observation.shows(scout)
        pieces = (hand[:slot], hand[slot : slot + 1], hand[slot + 1 :])
        before, new, after = (fmt.cards(piece) for piece in pieces)
        title = fmt.say("Your hand after the scout")
        parts = [
            text(f"**{title}**", f"{before} ▸{new}◂ {after}".strip()),
            row(self._green(move_text.on_button(fmt, observation, Move(scout)), Move(scout))),
        ]
        paging: Components = []
        if shows:
            if left:
                prompt = fmt.say("Or use your ⚡Scout & Show to beat {cards}.", cards=numbers(left))
            else:
                prompt = fmt.say("Or use your ⚡Scout & Show: any set will do.")
            cards, paging = self._cards(chosen, hand, shows)
            # Unasked, offer the sets that the new card joins, since that is why it went there.
            joined = [show for show in shows if show.start <= slot < show.stop]
            offered = chosen.offered(shows) if chosen.tapped else joined or shows
            most = MOST_OFFERED if chosen.tapped else OFFERED_UNASKED
            parts += [text(small(prompt)), *cards, self._offers(scout, hand, offered, most)]
        if chosen.tapped:
            back = self._back(replace(chosen, cards=None))
        else:
            back = self._back(ChoosingSlot(scout.end, scout.flipped, slot // SLOTS_A_PAGE))
        return [*parts, row(*paging, back)]

    def _cards(
        self, chosen: ChoosingShow, hand: Sequence[Card], shows: Sequence[Show]
    ) -> tuple[Components, Components]:
        """The rows of cards, and the buttons that turn their page."""
        page, paging = self._page(chosen, len(hand), CARDS_A_PAGE)
        playable = {place for start, stop in shows for place in range(start, stop)}
        tapped = chosen.tapped
        cards = [
            button(
                label(hand[place]),
                custom_id,
                BLUE if place in tapped else GREY,
                disabled=place not in playable,
            )
            for place, custom_id in zip(
                page, actions.TapCard.ids(self._at, chosen, page), strict=True
            )
        ]
        return list(rows(cards, 5)), paging

    def _offers(
        self, scout: Scout | None, hand: Sequence[Card], shows: Sequence[Show], most: int
    ) -> Component | None:
        best = move_text.strongest_first(hand, shows)[:most]
        sets = [numbers(hand[start:stop]) for start, stop in best]
        offers = []
        for show, cards in zip(best, sets, strict=True):
            move, has_twin = Move(scout, show), sets.count(cards) > 1
            words = move_text.on_button(self.fmt, self.observation, move, both_numbers=has_twin)
            offers.append(self._green(words, move))
        return row(*offers)

    def _page(
        self, chosen: ChoosingShow | ChoosingSlot, count: int, size: int
    ) -> tuple[range, Components]:
        page = min(chosen.page, (count - 1) // size)
        paging: Components = []
        if page > 0:
            paging.append(self.select(self.fmt.say("« More"), replace(chosen, page=page - 1)))
        if (page + 1) * size < count:
            paging.append(self.select(self.fmt.say("More »"), replace(chosen, page=page + 1)))
        return range(page * size, min((page + 1) * size, count)), paging

    def _green(self, words: str, move: Move) -> Component:
        return button(words, actions.Play(self._at, move), GREEN)

    def _back(self, to: Selection) -> Component:
        return self.select(self.fmt.say("Back"), to, tag="back")

    def _extras(self) -> Components:
        hints = self.table.allows_hints
        return [
            button(self.fmt.say("Hint"), actions.Hint(self._at)) if hints else None,
            options_button(self.fmt, self.table),
        ]


def your_hand(fmt: Formatter, title: str, hand: Sequence[Card]) -> list[str]:
    return [f"**{title}**", fmt.cards(hand)]


def options_button(fmt: Formatter, table: Table) -> Component:
    return button(fmt.say("Options"), actions.OpenOptions(table.id))
