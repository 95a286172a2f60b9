"""The panel's menu of what is not a move."""

from bot.model import Table
from bot.screens import actions, confirm, game_text
from bot.screens.back_to_hand import title_with_back
from bot.screens.formatter import Formatter, Look
from bot.screens.layout import (
    Component,
    Components,
    Screen,
    button,
    choice,
    row,
    rule,
    screen,
    small,
    text,
)
from bot.screens.viewpoint import Viewpoint


class Options:
    """The panel shows the menu."""


class AskingToLeave(Options):
    """The panel shows the menu's question before a player leaves."""


class AskingToFinish(Options):
    """The panel shows the menu's question before a vote for this round to be the last."""


def options_screen(view: Viewpoint, mode: Options, notes: list[str], accent: int) -> Screen:
    fmt, table = view.fmt, view.table
    assert view.reader is not None
    if isinstance(mode, AskingToLeave):
        question, answers = confirm.leaving_question(fmt, table, table.seats[view.reader].person.id)
        return screen(text(question, *notes), answers, accent=accent)
    if isinstance(mode, AskingToFinish) and table.may_finish_early(view.game):
        question, answers = confirm.finishing_question(fmt, table, view.game.round)
        return screen(text(question, *notes), answers, accent=accent)
    plain = fmt.look is Look.WORDS
    return screen(
        *title_with_back(view, fmt.say("Options"), game_text.table_name(fmt, table)),
        text(*notes),
        row(_finish_early(view, view.reader)),
        *_ways_out(fmt, table, view.reader),
        rule(),
        row(choice(fmt.say("Plain words"), actions.SetPanelWords(table.id, not plain), plain)),
        row(button(fmt.say("Rules"), actions.Rules()), button(fmt.say("Home"), actions.OpenHome())),
        accent=accent,
    )


def _finish_early(view: Viewpoint, number: int) -> Component | None:
    fmt, table, game, _ = view
    if table.seats[number].wants_finish:
        withdraw = actions.VoteToFinish(table.id, game.round, agrees=False)
        return button(fmt.say("Play all the rounds"), withdraw)
    return finish_button(fmt, table) if table.may_finish_early(game) else None


def finish_button(fmt: Formatter, table: Table) -> Component:
    return button(fmt.say("Finish after this round"), actions.AskToFinish(table.id))


def _ways_out(fmt: Formatter, table: Table, number: int) -> Components:
    away = button(fmt.say("Step away"), actions.StepAway(table.id))
    leave = button(fmt.say("Leave"), actions.AskToLeave(table.id))
    stepping = fmt.say("**Step away**: a stand-in plays until you tap again.")
    cost = game_text.what_forfeits(fmt)
    warning = small(cost) if table.can_forfeit(table.seats[number].person.id) else None
    if table.event_id:
        standings = button(fmt.say("Standings"), actions.Standings(table.event_id))
        return [text(stepping, warning), row(away, leave, standings)]
    if table.alone:
        end = button(fmt.say("End game"), actions.AskToLeave(table.id))
        return [text(fmt.say("End this game now, with no winner.")), row(end)]
    if table.seats[number].wants_end:
        vote = button(fmt.say("Withdraw my vote"), actions.Vote(table.id, for_ending=False))
    else:
        vote = button(fmt.say("Vote to end"), actions.Vote(table.id, for_ending=True))
    return [
        text(
            stepping,
            fmt.say("**Vote to end**: the game stops if every player agrees."),
            fmt.say("**Leave**: your seat opens to others."),
            warning,
        ),
        row(away, vote, leave),
    ]
