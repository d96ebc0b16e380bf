import pytest
from icepool import d6, d20, d100

from tablesession.rules.chances import chance_figure
from tablesession.rules.registry import BUILT_IN
from tests.rules.oracle import agree, verdict
from tests.rules.tables import refusal, table

SKILLS = """skills = { listen = "2 in 6", move_silently = 87, art = { ability = "str", ranks = 12 } }
[[character]]
name = "B"
str = 13"""


@pytest.mark.parametrize("system", BUILT_IN)
def test_a_bonus_moves_a_chance_in_six(system):
    agree(f"check a listen bonus 1 using {system}", table(9, SKILLS), verdict(d6 <= 3))


def test_a_chance_in_six_takes_only_the_words_that_move_it():
    agree("check a listen difficult using ocho", table(9, SKILLS), verdict(d6 <= 1))
    assert "`dc` plays no part" in refusal("check a listen dc 12 using d20", table(9, SKILLS))


@pytest.mark.parametrize("system", ["under", "ocho", "ogres"])
def test_a_bare_number_is_a_percentage_where_there_are_no_ranks(system):
    agree(f"check a move silently -1 using {system}", table(9, SKILLS), verdict(d100 <= 82))


def test_the_figures_for_the_panes():
    skills = table(9, SKILLS).table.creatures[0].sheet.skills.values()
    assert [chance_figure(BUILT_IN["under"], each) for each in skills] == ["2 in 6", "87%", None]
    assert [chance_figure(BUILT_IN["d20"], each) for each in skills] == ["2 in 6", None, None]


def test_the_untrained_roll_the_skills_ability():
    agree("check b art dc 15 using modern", table(9, SKILLS), verdict(d20 + 1 >= 15))
