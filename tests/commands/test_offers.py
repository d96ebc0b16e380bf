import re
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given

from tablesession.commands.catalogue import COMMANDS
from tablesession.commands.interpreter import refusal_of
from tablesession.commands.offers import offers_for
from tablesession.commands.preview import preview
from tablesession.refusal import Refusal
from tests.game import SAMPLE, unsaved
from tests.random_play import likely_line, random_evening, seeds, wild_line

# "as in `wait 3t`" shows a form, and capitals mark a blank to fill in. Neither is advice for this table.
_ADVISED = re.compile(r"(?<!as in )`([a-z]+ [^`]+)`")
_BLANK = re.compile(r"\b[A-Z]+\b")


def advised_in(problem):
    lines = _ADVISED.findall(problem.partition("as in `")[0])
    return [line for line in lines if line.split()[0] in COMMANDS and not _BLANK.search(line)]


@given(seeds)
def test_every_line_that_a_refusal_offers_or_advises_is_accepted(seed):
    random = Random(seed)
    for context in random_evening(random, unsaved(SAMPLE), 15):
        for make_line in (wild_line, wild_line, likely_line):
            line = make_line(random, context.table)
            seen = preview(line, context)
            for advice in [*seen.offers, *advised_in(seen.problem)]:
                assert refusal_of(advice, context) is None, (line, seen.problem)


def test_a_swap_takes_a_whole_word_in_any_case_and_spares_the_command(game):
    context = game.session.context()
    assert offers_for(Refusal("", swaps=[("am", "anna")]), "damage AM 4", context) == ["damage anna 4"]
    assert offers_for(Refusal("", swaps=[("d", "anna")]), "d d 4", context) == ["d anna 4"]


def test_a_swap_finds_words_that_stand_together_only_in_the_command_line(game):
    refusal = Refusal("", swaps=[("anna x", "anna 2")])
    assert offers_for(refusal, "anna heals x", game.session.context()) == ["heal anna 2"]


def test_only_a_few_guesses_are_played(game):
    refusal = Refusal("", offers=[f"damage nobody {number}" for number in range(100)])
    with patch("tablesession.commands.offers.refusal_of", wraps=refusal_of) as tried:
        assert offers_for(refusal, "xyzzy", game.session.context()) == []
    assert tried.call_count == 8


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("damage anna 1; save cleo wands", "no save"),
        ("fix 1 save cleo wands", "no save"),
        ('fix wick takes 3 "20 to 1', "command"),
    ],
)
def test_advice_is_worked_out_for_any_kind_of_refusal(game, line, why):
    game.do("note the first command")
    assert why in game.refuses(line).lower()
    assert why in game.session.preview(line).problem.lower()


def test_a_command_cut_short_is_offered_only_if_it_can_be_done(game):
    assert "red" not in game.session.do("red, and so on").offers
