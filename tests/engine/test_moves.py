import pytest

from engine import FLIP, KEEP, End, Move, Scout, Show, UnreadableMoveError, parse_move


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("keep", KEEP),
        ("flip", FLIP),
        ("show 4", Move(show=Show(3, 4))),
        ("show 4-6", Move(show=Show(3, 6))),
        ("scout right flipped 3", Move(scout=Scout(End.RIGHT, True, 2))),
        ("scout left 3 show 2-4", Move(scout=Scout(End.LEFT, False, 2), show=Show(1, 4))),
    ],
)
def test_notation(text, move):
    assert str(move) == text
    assert parse_move(text) == move
    assert parse_move(f" {text.upper().replace(' ', '  ').replace('-', ' - ')}\n") == move


@pytest.mark.parametrize(
    "text",
    [
        *("", "pass", "show", "show 0", "show 3-2", "show 1-", "show ٣", "show " + "9" * 5000),
        *("scout 3", "scout left", "show 1 scout left 1", "keep flip"),
    ],
    ids=lambda text: text[:20],
)
def test_unreadable_text_is_refused(text):
    with pytest.raises(UnreadableMoveError, match="is not a move"):
        parse_move(text)
