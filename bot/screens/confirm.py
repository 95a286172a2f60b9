"""Asking before a command ends a game that its sender may not have meant."""

from __future__ import annotations

from bot.model import PublicTable
from bot.screens.actions import Do
from bot.screens.layout import (
    BLUE,
    QUIET,
    RED,
    Part,
    Screen,
    button,
    notice,
    row,
    screen,
    small,
    text,
)
from bot.screens.pen import Pen
from bot.screens.state import table_name


def leaving(pen: Pen, table: PublicTable) -> Screen:
    leave = button(pen.say("Leave"), Do.LEAVE.of(table.id, table.leaving), RED)
    return _about(pen, table, pen.say("Leave this game? That cannot be undone."), leave)


def ending(pen: Pen, table: PublicTable, question: str = "") -> Screen:
    question = question or pen.say("End this game? That cannot be undone.")
    return _about(pen, table, question, _end_own(pen, table))


def which_to_end(pen: Pen, own: PublicTable, here: PublicTable) -> Screen:
    theirs = button(pen.say("End this channel's game"), Do.END.of(here.id), RED)
    return notice(pen.say("Which game do you want to end?"), theirs, _end_own(pen, own))


def vote_or_end(pen: Pen, table: PublicTable) -> Screen:
    return notice(
        pen.say("This game is rated. If you end it as a moderator, you rank last."),
        button(pen.say("Vote to end"), Do.VOTE.of(table.id, 1), BLUE),
        button(pen.say("End game"), Do.END.of(table.id), RED),
    )


def _end_own(pen: Pen, table: PublicTable) -> Part:
    return button(pen.say("End my own game"), Do.END.of(table.id), RED)


def _about(pen: Pen, table: PublicTable, question: str, yes: Part) -> Screen:
    no = button(pen.say("Play on"), Do.HAND.of(table.id))
    return screen(text(question, small(table_name(pen, table))), row(yes, no), accent=QUIET)
