"""The examples of docs/language.md are played."""

import re

import pytest

from tests.game import ROOT, SAMPLE
from tests.test_docs import blocks

PAGE = (ROOT / "docs/language.md").read_text(encoding="utf-8")


def rows_under(heading):
    """The lines in each cell of a table."""
    table = PAGE.partition(heading)[2].partition("\n\n")[0]
    rows = [row.split("|")[1:-1] for row in table.splitlines()[2:]]
    assert rows
    return [[re.findall("`(.*?)`", cell) for cell in row] for row in rows]


@pytest.fixture
def sample(new_game):
    game = new_game(party=SAMPLE)
    game.do("add 3 goblin hp 9")
    return game


@pytest.mark.parametrize("block", blocks("language.md", "text"), ids=lambda block: block.split("\n")[0])
def test_each_block_plays(sample, block):
    assert sample.do(*block.splitlines()).ok


def test_the_lines_with_no_verb_are_accepted(sample):
    for lines, _ in rows_under("| Line | What it does |"):
        assert sample.do(*lines).ok


def test_each_slip_gets_its_offer(sample):
    for (slip,), (offer,) in rows_under("| Line | Offer |"):
        assert offer in sample.session.do(slip).offers
