"""The head of a screen that takes the hand's place in the panel."""

from bot.screens import actions
from bot.screens.layout import Components, button, heading, row, small, text
from bot.screens.viewpoint import Viewpoint


def title_with_back(view: Viewpoint, title: str, about: str) -> Components:
    """Back stands at the top, where the hand that it brings back has no green button."""
    my_turn = view.fmt.say("**Your turn**") if view.reader_to_move else None
    back = button(view.fmt.say("Back"), actions.OpenHand(view.table.id))
    return [row(back), text(heading(title), small(my_turn, about))]
