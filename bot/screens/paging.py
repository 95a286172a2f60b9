"""The buttons that turn a list's pages."""

from collections.abc import Callable

from bot.screens.custom_id import Action
from bot.screens.formatter import Formatter
from bot.screens.layout import Components, button


def paging(fmt: Formatter, page: int, more: bool, go_to: Callable[[int], Action]) -> Components:
    return [
        button(fmt.say("‹ Previous"), go_to(page - 1), tag="previous") if page else None,
        button(fmt.say("Next ›"), go_to(page + 1)) if more else None,
    ]
