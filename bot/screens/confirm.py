"""Saying what it costs, and asking, before something that cannot be undone."""

from bot.model import EndEffect, Kind, Leaving, Refusal, Status, Table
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
    heading,
    notice,
    row,
    rule,
    screen,
    small,
    text,
)
from bot.screens.refusals import say_refusal


def leaving(fmt: Formatter, table: Table, user: int) -> Screen:
    return _about(fmt, table, *leaving_question(fmt, table, user))


def leaving_question(fmt: Formatter, table: Table, user: int) -> tuple[str, Component | None]:
    """The words and the row of answers, which the hand panel shows too."""
    leave = actions.Leave(table.id, table.leaving)
    if table.leaving is Leaving.ENDS:
        question, yes = _ending_cost(fmt, table), button(fmt.say("End game"), leave, RED)
    else:
        question = fmt.say("Leave this game? Somebody else may then take your seat for good.")
        others = [seat for seat in table.voters if seat.person.id != user]
        if others and all(seat.wants_end for seat in others):
            question = fmt.say("Leave this game? The others have voted to end it, so it ends too.")
        if table.event_id:
            question = fmt.say(
                "Leave this game? It scores 0, and you are out of the event until you join again."
            )
        if table.rated and table.can_forfeit(user):
            question += "\n" + fmt.say("It is rated, so you forfeit, even if you come back.")
        yes = button(fmt.say("Leave"), leave, RED)
    return question, row(yes, _play_on(fmt, table))


def finishing_question(
    fmt: Formatter, table: Table, round_index: int
) -> tuple[str, Component | None]:
    """The words and the row of answers, for the hand panel."""
    lines = [
        fmt.say(
            "Make round {number} the last? The highest total then wins.", number=round_index + 1
        )
    ]
    if table.people > 1:
        lines.append(fmt.say("It takes every player's vote, and then cannot be undone."))
    if table.rated:
        lines.append(fmt.say("Only full games are rated, but a forfeit still counts."))
    yes = actions.VoteToFinish(table.id, round_index, agrees=True)
    return "\n".join(lines), row(button(fmt.say("Last round"), yes, RED), _play_on(fmt, table))


def ending(
    fmt: Formatter, user: int, table: Table, effect: EndEffect, is_over_share: bool
) -> Screen:
    seated = table.seat_of(user) is not None
    vote = button(fmt.say("Vote to end"), actions.Vote(table.id, for_ending=True), BLUE)
    answers = row(
        vote if effect is EndEffect.FORFEITS and not table.event_id else None,
        button(fmt.say("End game"), actions.EndGame(table.id, effect), RED),
        _play_on(fmt, table) if seated else _cancel(fmt),
    )
    question = _effect(fmt, user, table, effect)
    if is_over_share:
        question += "\n" + over_share(fmt)
    return _about(fmt, table, question, answers)


def over_share(fmt: Formatter) -> str:
    return fmt.say(
        "⚠️ A stand-in has played over a quarter of your turns, so you forfeit if the game ends now."
    )


def which_to_end(
    fmt: Formatter,
    user: int,
    own: Table,
    own_effect: EndEffect,
    here: Table,
    here_effect: EndEffect | None,
) -> Screen:
    """For someone whose game is not this channel's, which they may end if `here_effect`."""
    mine = button(fmt.say("End my own game"), actions.EndGame(own.id, own_effect), RED)
    about_mine = text(small(table_name(fmt, own)), _effect(fmt, user, own, own_effect))
    if here_effect is None:
        refusal = text(say_refusal(fmt, Refusal.CANNOT_END))
        return screen(refusal, rule(), about_mine, row(mine, _cancel(fmt)), accent=QUIET)
    return screen(
        text(heading(fmt.say("Which game do you want to end?"))),
        text(small(table_name(fmt, here)), _effect(fmt, user, here, here_effect)),
        row(button(fmt.say("End this channel's game"), actions.EndGame(here.id, here_effect), RED)),
        rule(),
        about_mine,
        row(mine, _cancel(fmt)),
        accent=QUIET,
    )


def restarting_tutorial(fmt: Formatter, table: Table) -> Screen:
    return notice(
        fmt.say("You are partway through the tutorial. Starting again loses your place in it."),
        button(fmt.say("Play on"), actions.OpenHand(table.id), BLUE),
        button(fmt.say("Start again"), actions.RestartTutorial(table.id), RED),
    )


def cancelled(fmt: Formatter) -> Screen:
    return notice(fmt.say("Nothing has changed."))


def _effect(fmt: Formatter, user: int, table: Table, effect: EndEffect) -> str:
    if effect is EndEffect.CLOSES_LOBBY or table.status is Status.LOBBY:
        return fmt.say("Close this lobby?")
    if effect is EndEffect.VOTES:
        return fmt.say("Vote to end this game? It ends when every player agrees.")
    lines = [_ending_cost(fmt, table)]
    if effect is EndEffect.ENDS and table.people > 1:
        lines.append(fmt.say("Yours is the last vote needed."))
    if table.event_id:
        lines.append(
            fmt.say("Its finished rounds count in the event. A moderator who is playing scores 0.")
        )
    if effect is EndEffect.FORFEITS and table.rated and table.can_forfeit(user):
        lines.append(fmt.say("This game is rated. If you end it as a moderator, you forfeit."))
    return "\n".join(lines)


def _ending_cost(fmt: Formatter, table: Table) -> str:
    if table.kind is Kind.DAILY:
        return fmt.say(
            "End this daily deal? You get no score and no second try, and your streak ends."
        )
    return fmt.say("End this game? It stops for good, with no winner and no replay.")


def _about(fmt: Formatter, table: Table, question: str, answers: Component | None) -> Screen:
    return screen(text(question, small(table_name(fmt, table))), answers, accent=QUIET)


def _play_on(fmt: Formatter, table: Table) -> Component:
    return button(fmt.say("Play on"), actions.OpenHand(table.id))


def _cancel(fmt: Formatter) -> Component:
    return button(fmt.say("Cancel"), actions.Cancel())
