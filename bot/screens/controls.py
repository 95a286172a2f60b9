"""The lower half of the panel on a player's turn: the table's ends, the hand and the green moves.

Every step has the same rows and lines, with the green buttons in one row of their own. However the
message is anchored, a second tap on the same spot therefore never lands on a green one.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast

from bot.language import N_
from bot.screens import actions, move_text, phone, seats
from bot.screens.formatter import Look
from bot.screens.grid import Grid, Page, page_with
from bot.screens.grouping import best_slots, likeliest_first
from bot.screens.hand_text import hand_text, line_count
from bot.screens.layout import (
    BLUE,
    GREEN,
    GREY,
    Component,
    Components,
    Emoji,
    button,
    row,
    small,
    text,
)
from bot.screens.selection import NOTHING_CHOSEN, ChoosingShow, ChoosingSlot, Selection
from bot.screens.viewpoint import Viewpoint
from engine import Card, End, Move, Observation, Scout, Show
from engine.cards import Cards

MOST_OFFERED = 3
BEST_SLOTS = 3

_END_NAMES = {
    # Translators: buttons, read aloud, for the two ends of the set on the table.
    (End.LEFT, False): N_("Scout the left end as {number}"),
    (End.LEFT, True): N_("Scout the left end turned to {number}"),
    (End.RIGHT, False): N_("Scout the right end as {number}"),
    (End.RIGHT, True): N_("Scout the right end turned to {number}"),
}


class Step(NamedTuple):
    """What differs between the steps of a turn, from the top down."""

    ends: Component | None
    hand: Component | None
    grid: Components
    prompt: str  # one line, even on a phone
    greens: Component | None
    back: Components  # empty at the start of the turn
    scouting: bool


class _LaidOut(NamedTuple):
    """What stays the same about a hand's buttons, whichever of them are tapped."""

    hand: Cards
    shows: Sequence[Show]
    playable: set[int]
    faces: list[tuple[str, Emoji | None]]
    pages: list[Page]


def _once[*Arguments, T](
    draw: Callable[[Controls, *Arguments], T],
) -> Callable[[Controls, *Arguments], T]:
    """Keeps a part for the turn's later taps, and unlike `functools.cache`, no longer."""

    def drawn(controls: Controls, *arguments: *Arguments) -> T:
        key = draw, arguments
        if key not in controls._drawn:
            controls._drawn[key] = draw(controls, *arguments)
        return cast(T, controls._drawn[key])

    return drawn


class Controls:
    """Draws the step that a player has reached in choosing a move."""

    def __init__(self, view: Viewpoint, observation: Observation) -> None:
        self._fmt = fmt = view.fmt
        self._observation = observation
        self._at = actions.TurnRef.of(view.table, observation)
        self._can_scout = can_scout = observation.can_scout
        self._grid = Grid(fmt.look, observation.hand, can_scout=can_scout)
        self._lines = line_count(fmt, len(observation.hand))
        self._own_entry = seats.own_entry(view)
        self._drawn: dict[object, Any] = {}

    def step(self, chosen: Selection) -> Step:
        if not chosen.fits(self._observation):
            chosen = NOTHING_CHOSEN
        if isinstance(chosen, ChoosingSlot):
            return self._slots(chosen)
        assert isinstance(chosen, ChoosingShow)
        return self._cards(chosen)

    def in_view(self, chosen: Selection) -> Selection:
        """On the page that has its first card, or else the scouted one."""
        if not isinstance(chosen, ChoosingShow):
            return chosen
        place = chosen.tapped.start if chosen.tapped or not chosen.scout else chosen.scout.slot
        if self._grid.fits_one_page(len(self._observation.hand) + bool(chosen.scout)):
            return replace(chosen, page=0) if chosen.page else chosen
        pages = self._grid.cards(self._hand_after(chosen.scout))
        return replace(chosen, page=page_with(pages, place))

    def _cards(self, chosen: ChoosingShow) -> Step:
        scout, tapped = chosen.scout, chosen.tapped
        hand, shows, playable, faces, pages = self._laid_out(scout)
        number = min(chosen.page, len(pages) - 1)
        ids = actions.TapCard.ids(self._at, chosen, range(len(hand)))

        def card(place: int) -> Component:
            words, face = faces[place]
            style = BLUE if place in tapped else GREY
            return button(words, ids[place], style, emoji=face, disabled=place not in playable)

        grid = [row(*map(card, places)) for places in pages[number]]
        greens = self._greens(chosen, hand, shows)
        if tapped:
            back: Components = [self._back(replace(chosen, cards=None))]
        else:
            back = [self._back(ChoosingSlot(scout.end, scout.flipped))] if scout else []
        return Step(
            self._ends(scout and ChoosingSlot(scout.end, scout.flipped)),
            self._hand(scout, self._fmt.say("**Your hand after the scout**") if scout else ""),
            [*grid, self._paging(chosen, number, len(pages))],
            self._prompt(chosen, shows, len(hand) - sum(map(len, pages[number])), len(greens)),
            row(*greens),
            back,
            scouting=scout is not None,
        )

    @_once
    def _laid_out(self, scout: Scout | None) -> _LaidOut:
        hand, shows = self._hand_after(scout), self._observation.shows(scout)
        playable = {*range(start, stop) for start, stop in shows}
        faces = [self._fmt.on_button(card) for card in hand]
        return _LaidOut(hand, shows, playable, faces, self._grid.cards(hand))

    def _prompt(
        self, chosen: ChoosingShow, shows: Sequence[Show], hidden: int, offered: int
    ) -> str:
        fmt = self._fmt
        if hidden:
            return fmt.plural(
                "{n} more card is on another page", "{n} more cards are on other pages", hidden
            )
        if isinstance(chosen.cards, Show):
            return fmt.say("Exactly these cards:")
        if chosen.tapped:
            if len(chosen.offered(shows)) > 1:
                return fmt.say("Tap a second card to narrow it down")
            return fmt.say("The one set with that card:")
        if chosen.scout:
            if shows:
                return fmt.say("Scout, or tap a card to show as well")
            return fmt.say("This will be your hand")
        if len(shows) > offered:
            return fmt.say("Tap a card for other sets")
        return fmt.say("All that you can show:") if shows else fmt.say("Tap an end to scout it")

    def _greens(self, chosen: ChoosingShow, hand: Cards, shows: Sequence[Show]) -> Components:
        scout = chosen.scout
        if not (scout or shows):
            # It keeps the row's place, and says why it is empty.
            nothing = self._fmt.say("None of your sets beats it")
            return [button(nothing, actions.Select(self._at, chosen), disabled=True, tag="none")]
        if chosen.tapped or not scout:
            offered = likeliest_first(hand, chosen.offered(shows) if chosen.tapped else shows)
            return self._offer(*(Move(scout, show) for show in offered[:MOST_OFFERED]))
        return self._offer(Move(scout), *self._shows_too(scout))

    def _shows_too(self, scout: Scout) -> list[Move]:
        hand, shows = self._hand_after(scout), self._observation.shows(scout)
        return [Move(scout, show) for show in likeliest_first(hand, shows)[: MOST_OFFERED - 1]]

    @_once
    def _offer(self, *moves: Move) -> Components:
        """As many of the first as fit one row."""
        labels = phone.one_row(
            move_text.on_button(self._fmt, self._observation, move) for move in moves
        )
        return list(map(self._green, labels, moves, strict=False))

    def _slots(self, chosen: ChoosingSlot) -> Step:
        """The card waits in its best slot, which is often the one that the player wants."""
        fmt, hand = self._fmt, self._observation.hand
        card = self._hand_after(chosen.into(0))[0]
        best = best_slots(hand, card)[:BEST_SLOTS]
        pages = self._grid.slots([*best, *(n for n in range(len(hand) + 1) if n not in best)])
        number, scout = min(chosen.page, len(pages) - 1), chosen.into(best[0])

        def slot(place: int) -> Component:
            preview = self.in_view(ChoosingShow(chosen.into(place)))
            style = BLUE if place == scout.slot else GREY
            return self._select(move_text.slot_label(fmt, hand, card, place), preview, style)

        with_show = self._shows_too(scout)
        greens, prompt = self._offer(Move(scout), *with_show), fmt.say("Tap another place, or:")
        if fmt.look is Look.WORDS or len(greens) == 1:
            prompt = fmt.say("Tap a place to Scout & Show, or:") if with_show else prompt
            words = move_text.scout_with_its_slot(fmt, self._observation, scout)
            greens = [self._green(words, Move(scout))]
        turned = ChoosingSlot(chosen.end, not chosen.flipped)
        # Translators: a button that turns the scouted card the other way up.
        turn_over = fmt.say("Turn over to {number}", number=card.down)
        return Step(
            None if self._grid.ends_give_way else self._ends(replace(chosen, page=0)),
            self._hand(scout, fmt.say("**Where does the {card} go?**", card=card.up)),
            [
                *(row(*map(slot, places)) for places in pages[number]),
                self._paging(chosen, number, len(pages)),
            ],
            prompt,
            row(*greens),
            [self._back(NOTHING_CHOSEN), self._select(turn_over, turned, tag="over")],
            scouting=True,
        )

    @_once
    def _ends(self, held: ChoosingSlot | None) -> Component | None:
        table = self._observation.table
        if not self._can_scout:
            return None
        ends = [(End.LEFT, table[0]), (End.RIGHT, table[-1])][: len(table)]
        buttons = []
        for end, card in ends:
            for chosen, lying in (
                (ChoosingSlot(end), card),
                (ChoosingSlot(end, True), card.flipped()),
            ):
                words, face = self._end_label(chosen, lying)
                style = BLUE if chosen == held else GREY
                buttons.append(button(words, actions.Select(self._at, chosen), style, emoji=face))
        return row(*buttons)

    def _end_label(self, chosen: ChoosingSlot, card: Card) -> tuple[str, Emoji | None]:
        fmt = self._fmt
        if fmt.look is not Look.WORDS:
            words, face = fmt.on_button(card)
            return (f"{words} ↻".strip() if chosen.flipped else words), face
        return fmt.say(_END_NAMES[chosen.end, chosen.flipped], number=card.up), None

    @_once
    def _hand(self, scout: Scout | None, title: str) -> Component | None:
        above = small(title) or self._own_entry
        if self._fmt.look is Look.WORDS:  # it is read out first, above the seats
            return text(above)
        new = range(scout.slot, scout.slot + 1) if scout else range(0)
        return text(above, hand_text(self._fmt, self._hand_after(scout), new, self._lines))

    def _paging(
        self, chosen: ChoosingShow | ChoosingSlot, number: int, pages: int
    ) -> Component | None:
        fmt = self._fmt
        return row(
            self._select(fmt.say("‹ Previous"), replace(chosen, page=number - 1), tag="previous")
            if number
            else None,
            self._select(fmt.say("Next ›"), replace(chosen, page=number + 1), tag="next")
            if number + 1 < pages
            else None,
        )

    @_once
    def _hand_after(self, scout: Scout | None) -> Cards:
        return move_text.hand_after(self._observation, scout)

    def _select(self, words: str, chosen: Selection, style: int = GREY, tag: str = "") -> Component:
        return button(words, actions.Select(self._at, chosen), style, tag=tag)

    def _green(self, words: str, move: Move) -> Component:
        return button(words, actions.Play(self._at, move), GREEN)

    @_once
    def _back(self, to: Selection) -> Component:
        return self._select(self._fmt.say("Back"), to, tag="back")
