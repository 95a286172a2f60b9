"""Measure hand panels in Chromium at a phone's width: python -m tools.phone

It reports their heights, and every button on which a double tap could make a move.
"""

import argparse
import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random
from statistics import median
from typing import NamedTuple

from playwright.async_api import Browser

from bot.cli.simulation import Simulation, simulation
from bot.language import CATALOGUES, ENGLISH
from bot.model import Kind, Person
from bot.model.state import TableState
from bot.screens.formatter import Formatter, Look
from bot.screens.layout import Screen
from bot.screens.notes import Notes
from bot.screens.panel import HandPanel, Mode
from bot.screens.selection import NOTHING_CHOSEN, ChoosingShow
from bot.tables import tutorial
from bot.tables.seating import seats_for
from engine import Move
from tools import camera
from tools.camera import Box, Measured
from tools.options import at_least
from tools.walk import Walk, buttons_in, expert_decisions, table_with


class Findings(NamedTuple):
    """Of some decisions' screens."""

    screens: int
    taps: int
    faults: list[str]


def formatter(world: Simulation, locale: str, look: Look) -> Formatter:
    faces = world.client.app.formatters.faces if look is Look.FACES else {}
    return Formatter(locale, faces, plain_words=look is Look.WORDS)


def lessons(fmt: Formatter) -> Iterator[Screen]:
    """The tutorial's panel at each of them."""
    seats = seats_for(Person(1, "north"), tutorial.OPPONENTS)
    table = replace(table_with(seats), kind=Kind.TUTORIAL, deadline=None)
    state = TableState(table, tutorial.deal())
    while True:
        game, lesson = state.game, tutorial.lesson(state)
        if lesson:
            yield HandPanel(fmt, table, game.observe(0)).draw(NOTHING_CHOSEN, Notes(lesson))
        move = lesson.move if lesson else tutorial.scripted_move(state)
        if move is None:
            return
        state = replace(state, dealt=game.play(game.to_move[0], move))


def sample(walk: Walk, random: Random, most: int) -> list[Mode]:
    """The first screen, all that are one tap from it, and then screens along random paths."""
    found = dict.fromkeys([NOTHING_CHOSEN, *_screens_after(walk, NOTHING_CHOSEN)])
    for _ in range(10 * most):
        if len(found) >= most:
            break
        if following := _screens_after(walk, random.choice(list(found))):
            found[random.choice(following)] = None
    return list(found)


async def inspect(
    browser: Browser, world: Simulation, walks: Sequence[Walk], screens_each: int
) -> Findings:
    random = Random(0)
    drawn = [(walk, mode) for walk in walks for mode in sample(walk, random, screens_each)]
    sizes = await camera.measure(browser, world, [walk.screen(mode) for walk, mode in drawn])
    measured = dict(zip(drawn, sizes, strict=True))
    taps, faults = 0, []
    for (walk, mode), before in measured.items():
        buttons = buttons_in(walk.screen(mode).components)
        for button, box, target in zip(buttons, before.buttons, walk.targets(mode), strict=True):
            if target is not None and not isinstance(target, Move) and (walk, target) in measured:
                taps += 1
                found = _faults(walk, mode, target, box, before, measured[walk, target])
                faults += [f"{button.get('label', button['custom_id'])}: {each}" for each in found]
    return Findings(len(drawn), taps, faults)


def _faults(
    walk: Walk, mode: Mode, target: Mode, tapped: Box, before: Measured, after: Measured
) -> Iterator[str]:
    placed = zip(after.buttons, walk.targets(target), strict=True)
    greens = [box for box, leads_to in placed if isinstance(leads_to, Move)]
    for anchor, shift in (("top", 0), ("bottom", before.height - after.height)):
        if any(_overlap(tapped, green, shift) for green in greens):
            yield f"a green button takes its place, anchored at the {anchor}"
    if isinstance(mode, ChoosingShow) and isinstance(target, ChoosingShow):
        same_cards = (mode.scout, mode.page) == (target.scout, target.page)
        moved = before.height != after.height or tapped not in after.buttons
        if same_cards and target.tapped and moved:
            yield "the panel moves when a card is tapped"


def _overlap(one: Box, other: Box, shift: float) -> bool:
    across = one.left < other.right and other.left < one.right
    return across and one.top < other.bottom + shift and other.top + shift < one.bottom


def _screens_after(walk: Walk, mode: Mode) -> list[Mode]:
    return [each for each in walk.targets(mode) if each is not None and not isinstance(each, Move)]


async def _report(decisions: int, seed: int) -> int:
    random, seeds = Random(seed), range(seed, seed + 5)
    seen = {n: [each for each, _ in expert_decisions(n, seeds)] for n in range(2, 6)}
    first_turns = [each for each in seen[4] if not each.flipping and len(each.history[-1]) < 4]
    faults = []
    async with camera.chromium() as browser, simulation() as world:
        header = await camera.header_height(browser, world)
        for locale in (ENGLISH, *sorted(CATALOGUES)):
            fmt = formatter(world, locale, Look.FACES)
            turns = [Walk(fmt, each).screen(NOTHING_CHOSEN) for each in first_turns]
            for name, panels in (("first turns of four", turns), ("lessons", list(lessons(fmt)))):
                sizes = await camera.measure(browser, world, panels)
                heights = [header + size.height for size in sizes]
                print(
                    f"{locale}: {len(heights)} {name}, median {median(heights):.0f} px, "
                    f"tallest {max(heights):.0f} px"
                )
        for locale, look in product((ENGLISH, *sorted(CATALOGUES)), Look):
            chosen = [*random.sample(found, decisions) for found in seen.values()]
            walks = [Walk(formatter(world, locale, look), each) for each in chosen]
            screens, taps, found = await inspect(browser, world, walks, screens_each=25)
            print(f"{locale}, {look.name}: {screens} screens, {taps} taps, {len(found)} faults")
            faults += found
    print(*sorted(set(faults)), sep="\n")
    return 1 if faults else 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.phone", description=__doc__)
    parser.add_argument(
        "--decisions", type=at_least(1), default=3, help="for each number of players"
    )
    parser.add_argument("--seed", type=int, default=1000)
    args = parser.parse_args()
    return asyncio.run(_report(args.decisions, args.seed))


if __name__ == "__main__":
    raise SystemExit(main())
