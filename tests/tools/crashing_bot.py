"""The bot, except that every move raises."""

from bot import cli
from bot.services.play import PlayService


def main():
    async def move(*_):
        raise RuntimeError("no move today")

    PlayService.move = move
    return cli.main()
