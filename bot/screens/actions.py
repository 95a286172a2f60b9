"""What each button and menu does. Its handler is in `bot.chat.features`."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

from bot.model import MOST_SEATS, REVIEWED, Alerts, Clock, EndEffect, Leaving, Table
from bot.screens.custom_id import SEPARATOR, Action, CustomId, Fields, read_number
from bot.screens.selection import ChoosingShow, Selection, read_selection
from engine import Level, Move, Observation, parse_move


@dataclass(frozen=True)
class TableAction(Action):
    """An action on one table."""

    table_id: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number())


def _rounds(fields: Fields) -> int:
    """0, or none at all, is a full game."""
    return fields.number(MOST_SEATS + 1) if fields.remain else 0


# The lobby


class Join(TableAction):
    """Take a seat."""

    name = "join"


class Start(TableAction):
    """Start the game."""

    name = "start"


class StartWithout(TableAction):
    """Start the game without those whose seats are held."""

    name = "start_without"


class Decline(TableAction):
    """Give up a seat that is held."""

    name = "decline"


class CallRole(TableAction):
    """Mention the server's role."""

    name = "call_role"


@dataclass(frozen=True)
class CallMeNext(Action):
    """Ask to be mentioned when the channel's next table opens."""

    name = "call_me"


@dataclass(frozen=True)
class ComputerAction(TableAction):
    """It acts only while the lobby has `expected` computer players, so a repeat does nothing."""

    expected: int | None = None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.number() if fields.remain else None)


class AddComputer(ComputerAction):
    """Seat one more computer player."""

    name = "add_computer"


class RemoveComputer(ComputerAction):
    """Unseat the last computer player."""

    name = "remove_computer"


@dataclass(frozen=True)
class SetLevel(TableAction):
    """Change a computer player's level. `computer` counts only their seats."""

    name = "level"
    computer: int
    level: Level

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.number(), Level(fields.text()))


class LobbySettings(TableAction):
    """Show the host the lobby's length, clock and rating."""

    name = "lobby_settings"


@dataclass(frozen=True)
class SetRounds(TableAction):
    """Choose a lobby's length. 0 is a full game."""

    name = "table_rounds"
    rounds: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), _rounds(fields))


@dataclass(frozen=True)
class SetTableClock(TableAction):
    """Choose a lobby's clock."""

    name = "table_clock"
    clock: Clock

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), Clock(fields.text()))


@dataclass(frozen=True)
class SetTableRated(TableAction):
    """Choose whether a lobby's game is rated."""

    name = "table_rated"
    on: bool

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.flag())


@dataclass(frozen=True)
class RemovePlayer(TableAction):
    """Unseat a person."""

    name = "remove"
    user: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.number())


@dataclass(frozen=True)
class OpenInThread(Action):
    """Open the lobby that the channel had no room for."""

    name = "thread"
    levels: tuple[Level, ...]
    clock: Clock
    rated: bool
    rounds: int = 0

    @classmethod
    def read(cls, fields: Fields) -> Self:
        levels = fields.several(Level, 0, MOST_SEATS - 1)
        return cls(levels, Clock(fields.text()), fields.flag(), _rounds(fields))


@dataclass(frozen=True)
class NewTable(Action):
    """Open a lobby with the server's defaults."""

    name = "new"


@dataclass(frozen=True)
class FindTable(Action):
    """Bring the channel's table down to the latest message."""

    name = "table"


class Rematch(TableAction):
    """Open a table like a finished one."""

    name = "rematch"


class RematchInThread(TableAction):
    """The same in a new thread, since its place is taken."""

    name = "rematch_thread"


# Seats


@dataclass(frozen=True)
class Leave(TableAction):
    """Give up a seat, if that still does what the player was told."""

    name = "leave"
    expected: Leaving

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), Leaving(fields.text()))


class AskToLeave(TableAction):
    """Show in the panel what leaving would cost, and ask."""

    name = "ask_leave"


class StepAway(TableAction):
    """Let the stand-in play."""

    name = "away"


@dataclass(frozen=True)
class Vote(TableAction):
    """Vote to end the game, or take that vote back."""

    name = "vote"
    for_ending: bool

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.flag())


class AskToFinish(TableAction):
    """Ask in the panel whether this round should be the last."""

    name = "ask_finish"


@dataclass(frozen=True)
class VoteToFinish(TableAction):
    """Vote for that round, counted from 0, to be the last, or take the vote back."""

    name = "finish"
    round: int
    agrees: bool

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.number(MOST_SEATS), fields.flag())


@dataclass(frozen=True)
class EndGame(TableAction):
    """End the game or vote to, if that still does what the player was told."""

    name = "end"
    expected: EndEffect | None = None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), EndEffect(fields.text()) if fields.remain else None)


@dataclass(frozen=True)
class Cancel(Action):
    """Answer no to a question."""

    name = "cancel"


# The hand panel


class OpenHand(TableAction):
    """Show the panel as it stands."""

    name = "hand"


class OpenOptions(TableAction):
    """Show the panel's menu of what is not a move."""

    name = "options"


class OpenGame(TableAction):
    """Show the panel in a new message."""

    name = "open"


@dataclass(frozen=True)
class OpenLog(TableAction):
    """Show a page of the log in the panel."""

    name = "log"
    page: int = 0

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.page())


@dataclass(frozen=True)
class SetPanelWords(TableAction):
    """Turn plain words on or off from the panel's menu."""

    name = "panel_words"
    on: bool

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.flag())


class TurnRef(NamedTuple):
    """The decision that a panel was drawn for. Its buttons do nothing at any other."""

    table_id: int
    seat: int
    position: int

    @classmethod
    def of(cls, table: Table, observation: Observation) -> TurnRef:
        assert observation.seat is not None
        return cls(table.id, observation.seat, table.position_in(observation))

    def __str__(self) -> str:
        return f"{self.table_id}{SEPARATOR}{self.seat}{SEPARATOR}{self.position}"

    @classmethod
    def read(cls, fields: Fields) -> TurnRef:
        return cls(fields.number(), fields.number(), fields.number())


@dataclass(frozen=True)
class Select(Action):
    """Go to another step of choosing a move."""

    name = "pick"
    at: TurnRef
    selection: Selection

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(TurnRef.read(fields), read_selection(fields))


@dataclass(frozen=True)
class TapCard(Action):
    """Tap a card of the hand. `card` counts from 1, as notation does."""

    name = "card"
    at: TurnRef
    selection: ChoosingShow
    card: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        turn, selection = TurnRef.read(fields), read_selection(fields)
        if not isinstance(selection, ChoosingShow):
            raise ValueError("no cards are offered at that step")
        return cls(turn, selection, fields.number())

    @classmethod
    def ids(cls, turn: TurnRef, selection: ChoosingShow, places: range) -> list[CustomId]:
        """For a page of cards. Encoding each apart would add a quarter to drawing a panel."""
        shared = cls(turn, selection, 0).encode().removesuffix("0")
        return [CustomId(f"{shared}{place + 1}") for place in places]


@dataclass(frozen=True)
class Play(Action):
    """Make a move. These buttons, and only these, are green."""

    name = "move"
    at: TurnRef
    move: Move

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(TurnRef.read(fields), parse_move(fields.text()))


@dataclass(frozen=True)
class Hint(Action):
    """List the expert's best moves."""

    name = "hint"
    at: TurnRef

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(TurnRef.read(fields))


# Private tables


@dataclass(frozen=True)
class SoloAction(Action):
    """An action that names a solo game's opponents and its length."""

    computers: int = 3
    level: Level = Level.NORMAL
    rounds: int = 0

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return (
            cls(fields.number(MOST_SEATS), Level(fields.text()), _rounds(fields))
            if fields.remain
            else cls()
        )


class SetUpSolo(SoloAction):
    """Show the choice of opponents."""

    name = "set_up_solo"


class PlaySolo(SoloAction):
    """Start a solo game."""

    name = "solo"


@dataclass(frozen=True)
class StartTutorial(Action):
    """Start the tutorial, or ask what to do with one that is unfinished."""

    name = "tutorial"


class RestartTutorial(TableAction):
    """Give up an unfinished tutorial for a new one."""

    name = "restart_tutorial"


@dataclass(frozen=True)
class OpenDaily(Action):
    """Open today's try, or the leaderboard of a finished one."""

    name = "daily"
    table_id: int | None = None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number() if fields.remain else None)


@dataclass(frozen=True)
class DailyBoard(TableAction):
    """Turn to a page of the leaderboard of a finished try."""

    name = "daily_board"
    page: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.page())


class ShareDaily(TableAction):
    """Post a finished try's result in the channel."""

    name = "share"


# Past games


@dataclass(frozen=True)
class History(Action):
    """List the person's finished games, or the channel's."""

    name = "history"
    in_channel: bool
    page: int = 0

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.flag(), fields.page())


@dataclass(frozen=True)
class Replay(TableAction):
    """Show a game after `turn` moves. With no `turn`, it opens in a new message."""

    name = "replay"
    turn: int | None = None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.number() if fields.remain else None)


@dataclass(frozen=True)
class MoveAction(TableAction):
    """An action on a finished game as it stood after `turn` moves."""

    turn: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.number())


class NextMistake(MoveAction):
    """Step to the person's next mistake, or after their last one to the first."""

    name = "next_mistake"


class PostReplay(MoveAction):
    """Post the replay in the channel."""

    name = "post_replay"


class SharedReplay(MoveAction):
    """Step a posted replay, for everybody."""

    name = "shared_replay"


class Export(TableAction):
    """Attach a game's record."""

    name = "export"


class Review(TableAction):
    """Review the person's game, in a new message."""

    name = "review"


class ReviewSummary(TableAction):
    """Go back to a review's summary."""

    name = "summary"


@dataclass(frozen=True)
class ReviewPage(TableAction):
    """Show one of the decisions that a review found, which were made at `turns`."""

    name = "decision"
    turns: tuple[int, ...]
    page: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        turn = partial(read_number, below=10**4)
        return cls(fields.number(), fields.several(turn, 1, REVIEWED), fields.page())


class TryAgain(MoveAction):
    """Play on from just before a reviewed move."""

    name = "retry"


# Lists and pages


@dataclass(frozen=True)
class PageAction(Action):
    """An action that shows one page of a list."""

    page: int = 0

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.page())


class MyGames(PageAction):
    """List the person's open games."""

    name = "games"


class Leaderboard(PageAction):
    """List the server's ratings."""

    name = "leaderboard"


class ServerGames(PageAction):
    """List the server's running and recent games, for a moderator."""

    name = "server_games"


@dataclass(frozen=True)
class SeasonAction(Action):
    """An action on a page of one season's leaderboard."""

    season: int
    page: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.page())


class PastBoard(SeasonAction):
    """List the ratings that a season ended with."""

    name = "past_board"


class EditBoard(SeasonAction):
    """Show an admin who is on the leaderboard, and who is off it."""

    name = "edit_board"


@dataclass(frozen=True)
class SetListed(SeasonAction):
    """Put a person on the server's leaderboards, or take them off."""

    name = "set_listed"
    listed: bool
    user: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number(), fields.page(), fields.flag(), fields.number())


@dataclass(frozen=True)
class PostBoard(Action):
    """Post a season's leaderboard in the channel."""

    name = "post_board"
    season: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number())


@dataclass(frozen=True)
class Champions(Action):
    """List who won the past seasons, or the past events."""

    name = "champions"
    of_events: bool
    page: int = 0

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.flag(), fields.page())


@dataclass(frozen=True)
class Stats(Action):
    """Show the person's statistics."""

    name = "stats"


@dataclass(frozen=True)
class Home(Action):
    """Go back to the home screen."""

    name = "home"


@dataclass(frozen=True)
class OpenHome(Action):
    """Show the home screen in a new message."""

    name = "open_home"


@dataclass(frozen=True)
class PostHome(Action):
    """Post the home screen in the channel."""

    name = "post_home"


@dataclass(frozen=True)
class Rules(Action):
    """Show the rules."""

    name = "rules"


# A person's preferences and data


@dataclass(frozen=True)
class SetAlerts(Action):
    """Choose when to get turn alerts, or with no `when`, show the choices."""

    name = "alerts"
    when: Alerts | None = None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(Alerts(fields.text()) if fields.remain else None)


@dataclass(frozen=True)
class SetPlainWords(Action):
    """Turn plain words on or off, or with no `on`, show the choice."""

    name = "plain_words"
    on: bool | None = None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.flag() if fields.remain else None)


@dataclass(frozen=True)
class Switch(Action):
    """An action that turns something on or off."""

    on: bool

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.flag())


@dataclass(frozen=True)
class Irreversible(Action):
    """An action that asks first, and acts only once it is `confirmed`."""

    confirmed: bool

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.flag())


class SetHidden(Switch):
    """Keep the person off the leaderboards."""

    name = "hide"


@dataclass(frozen=True)
class Privacy(Action):
    """Say what is stored."""

    name = "privacy"


@dataclass(frozen=True)
class Download(Action):
    """Attach the person's data."""

    name = "download"


class Erase(Irreversible):
    """Erase the person's data."""

    name = "erase"


# A server's settings


@dataclass(frozen=True)
class Settings(Action):
    """Show the settings."""

    name = "settings"


@dataclass(frozen=True)
class SetClock(Action):
    """Choose the default clock."""

    name = "set_clock"
    clock: Clock

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(Clock(fields.text()))


@dataclass(frozen=True)
class SetLanguage(Action):
    """Choose the language of public messages. Any code without a translation means automatic."""

    name = "set_language"
    code: str

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.text())


@dataclass(frozen=True)
class SetCallRole(Action):
    """Choose the role that a host may call, or 0 for none."""

    name = "set_role"
    role: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number())


class SetThreads(Switch):
    """Open new games in threads."""

    name = "set_threads"


class SetRated(Switch):
    """Rate the games of two or more people."""

    name = "set_rated"


@dataclass(frozen=True)
class NewSeason(Irreversible):
    """Archive the season that is `ending`, and begin the next."""

    name = "season"
    ending: int | None = None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.flag(), fields.number() if fields.remain else None)
