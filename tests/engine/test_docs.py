import doctest
from pathlib import Path

import pytest

from engine import moves

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["engine.md", "computer-players.md"])
def test_the_examples_in_the_docs_run(page):
    failed, attempted = doctest.testfile(str(DOCS / page), module_relative=False)
    assert attempted and not failed


def test_the_example_of_notation_runs():
    failed, attempted = doctest.testmod(moves)
    assert attempted and not failed
