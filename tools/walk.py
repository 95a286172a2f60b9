"""Following a hand panel's buttons from screen to screen, with no bot behind them."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property

from bot.model import Kind, Person, Seat, Status, Table
from bot.screens import actions
from bot.screens.custom_id import Action
from bot.screens.formatter import Formatter
from bot.screens.hints import Hints
from bot.screens.layout import Component, Screen
from bot.screens.log import Log
from bot.screens.options import AskingToLeave, Options
from bot.screens.panel import HandPanel, Mode
from bot.screens.selection import NOTHING_CHOSEN
from engine import Game, Level, Move, Observation, ai

OPTIONS, LEAVING = Options(), AskingToLeave()


def expert_decisions(players: int, seeds: Iterable[int]) -> Iterator[tuple[Observation, Move]]:
    """Every move of a whole game for each seed, with `expert` in every seat."""
    for seed in seeds:
        game, expert = Game.deal(players, seed), ai.make_player(Level.EXPERT, seed)
        while not game.over:
            observation = game.observe(game.to_move[0])
            move = expert.choose(observation)
            yield observation, move
            game = game.play(game.to_move[0], move)


def buttons_in(parts: Iterable[Component]) -> Iterator[Component]:
    for part in parts:
        if "custom_id" in part:
            yield part
        yield from buttons_in(part.get("components", ()))


def table_with(seats: tuple[Seat, ...]) -> Table:
    return Table(
        id=1,
        number=1,
        kind=Kind.CHANNEL,
        status=Status.PLAYING,
        guild_id=1,
        channel_id=1,
        locale="en-US",
        host=1,
        seats=seats,
        deadline=2e9,
    )


class Walk:
    """One decision's screens, at a shared table with a clock, a friend and computer players."""

    def __init__(self, fmt: Formatter, observation: Observation) -> None:
        assert observation.seat is not None
        seats = [Seat(level=Level.NORMAL)] * observation.players
        seats[observation.seat] = Seat((Person(1, "north"),))
        seats[observation.seat - 1] = Seat((Person(2, "northwest"),))
        table = table_with(tuple(seats))
        self.observation = observation
        self.screen: Callable[[Mode], Screen] = cache(HandPanel(fmt, table, observation).draw)
        self.targets = cache(self._targets)

    @cached_property
    def _hints(self) -> Hints:
        return Hints(tuple(ai.advise(self.observation)))

    def _targets(self, mode: Mode) -> list[Mode | Move | None]:
        """By button: the move that it makes, the screen that it brings, or else None."""
        return [self._target(button) for button in buttons_in(self.screen(mode).components)]

    def _target(self, button: Component) -> Mode | Move | None:
        action = None if button.get("disabled") else Action.decode(button["custom_id"])
        target: Mode | Move | None = None
        match action:
            case actions.Play():
                target = action.move
            case actions.Select():
                target = action.selection
            case actions.TapCard(selection=chosen):
                target = chosen.tapping(action.card - 1, self.observation.shows(chosen.scout))
            case actions.Hint():
                target = self._hints
            case actions.OpenLog():
                target = Log(action.page)
            case actions.OpenOptions() | actions.Vote():
                target = OPTIONS
            case actions.AskToLeave():
                target = LEAVING
            case actions.OpenHand():
                target = NOTHING_CHOSEN
        return target
