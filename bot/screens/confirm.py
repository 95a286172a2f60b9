"""Asking before a command ends a game that its sender may not have meant."""

from __future__ import annotations

from bot.model import Refusal, Table
from bot.screens import actions
from bot.screens.formatter import Formatter
from bot.screens.game_text import table_name
from bot.screens.layout import (
    BLUE,
    QUIET,
    RED,
    Component,
    Screen,
    button,
    notice,
    row,
    screen,
    small,
    text,
)
from bot.screens.refusals import say_refusal


def leaving(fmt: Formatter, table: Table) -> Screen:
    leave = button(fmt.say("Leave"), actions.Leave(table.id, table.leaving), RED)
    return _about(fmt, table, fmt.say("Leave this game? That cannot be undone."), leave)


def ending(fmt: Formatter, table: Table) -> Screen:
    question = fmt.say("End this game? That cannot be undone.")
    return _about(fmt, table, question, _end_own(fmt, table))


def own_instead(fmt: Formatter, own: Table) -> Screen:
    """For someone who may not end this channel's game, but has another."""
    return _about(fmt, own, say_refusal(fmt, Refusal.CANNOT_END), _end_own(fmt, own))


def which_to_end(fmt: Formatter, own: Table, here: Table) -> Screen:
    theirs = button(fmt.say("End this channel's game"), actions.EndGame(here.id), RED)
    return notice(fmt.say("Which game do you want to end?"), theirs, _end_own(fmt, own))


def vote_or_end(fmt: Formatter, table: Table) -> Screen:
    return notice(
        fmt.say("This game is rated. If you end it as a moderator, you rank last."),
        button(fmt.say("Vote to end"), actions.Vote(table.id, for_ending=True), BLUE),
        button(fmt.say("End game"), actions.EndGame(table.id), RED),
    )


def _end_own(fmt: Formatter, table: Table) -> Component:
    return button(fmt.say("End my own game"), actions.EndGame(table.id), RED)


def _about(fmt: Formatter, table: Table, question: str, yes: Component) -> Screen:
    no = button(fmt.say("Play on"), actions.OpenHand(table.id))
    return screen(text(question, small(table_name(fmt, table))), row(yes, no), accent=QUIET)
