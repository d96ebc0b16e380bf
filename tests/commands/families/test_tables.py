from fractions import Fraction

import pytest

from tests.moves.watching import texts
from tests.test_docs import blocks

TABLES = """
[tables.weather]
roll = "2d6"
results = { "2-3" = "storm", "4-5" = "rain", "6-8" = "overcast", "9-12" = "fair" }
[tables]
treasure = ["2d6 x 10 gp", "[gems] and 1d4 +1 arrows"]
gems = ["a ruby", "an opal"]
"city streets" = ["a beggar", "a cart", "a cart"]
reaction = ["bows", "spits"]
echo = ["ho [echo]"]
hydra = ["[hydra] [hydra] [hydra] [hydra] [hydra] [hydra]"]
"""


@pytest.fixture
def game(new_game):
    return new_game(TABLES)


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("roll weather = 2 3", "rain"),
        ("r wea = 2 3", "rain"),
        ("roll on the weather table = 2 3", "rain"),
        ("Roll for weather = 2 3", "rain"),
        ("roll weather total 9", "fair"),
        ("roll weather +1 = 2 3", "overcast"),
        ("roll weather+1 = 2 3", "overcast"),
        ("roll weather with a +1 bonus = 2 3", "overcast"),
        ("roll weather − 2 = 2 3", "storm"),
        ("roll weather penalty of 2 = 2 3", "storm"),
        ("roll weather +20 = 1 1", "fair"),
        ("roll weather -20 = 6 6", "storm"),
        ("roll city streets = 1", "a beggar"),
        ("roll on streets = 1", "a beggar"),
        ("roll reaction = 2", "spits"),
    ],
)
def test_the_outcome_is_the_rows_text(game, line, outcome):
    assert game.do(line).outcome == outcome


def test_odds_are_by_row_and_follow_the_bonus(game):
    assert game.odds("roll weather", "rain") == Fraction(7, 36)
    assert game.odds("roll weather -2", "storm") == Fraction(10, 36)
    assert game.odds("roll city streets", "a cart") == Fraction(2, 3)


def test_dice_are_still_dice(game):
    assert game.do("roll 2d6 weather = 2 3").value == 5
    assert game.do("roll for 2d6 = 2 3").value == 5
    assert game.do("roll adv = 2 3").value == 3


def test_a_table_is_rolled_several_times(game):
    assert [line.text for line in game.do("roll gems twice = 1 2").banner] == [
        "a ruby  ·  gems",
        "an opal  ·  gems",
    ]


def test_dice_and_tables_in_a_row_are_rolled(game):
    assert texts(game.do("roll treasure = 1 3 4"))[0].endswith(": 70 gp")
    assert texts(game.do("roll treasure = 2 2 3"))[0].endswith(": an opal and 3 +1 arrows")


def test_an_endless_table_stops_and_says_so(game):
    first, *_, last = texts(game.do("roll echo"))
    assert first.endswith(": " + "ho " * 9 + "[echo]")
    assert "8 deep" in last
    assert "left unrolled" in texts(game.do("roll hydra"))[-1]


@pytest.mark.parametrize(
    ("row", "faces", "offers"),
    [
        ("1d4 goblins", "3", ["add 3 goblins"]),
        ("1d4 goblins arguing over a boot", "1", ["add 1 goblins"]),
        ("a goblin with 1d6 gp", "2", ["add goblin"]),
        ("1d4 ogres: HD 4, AC 5 [14], damage 1d10", "2", ["add 2 ogres: HD 4, AC 5 [14], damage 1d10"]),
        ("[foes] at dusk", "2 3", ["add 3 goblins"]),
        ("1d6 gems", "2", []),
        ("1d4 goblin ears", "2", []),
        ("lose 1d6 hp each", "2", []),
    ],
)
def test_a_row_that_names_monsters_offers_them(new_game, row, faces, offers):
    game = new_game(f'[tables]\nroad = ["{row}"]\nfoes = ["wind", "1d6 goblins"]')
    assert game.do(f"roll road = {faces}").offers == offers
    for offer in offers:
        game.do(offer)


def test_tables_are_listed_and_shown(game):
    assert "2d6, 4 rows" in game.do("tables").page.lines[0].text
    for line in ("tables weather", "show weather"):
        assert game.do(line).page.lines[2].text.split() == ["4-5", "19%", "rain"]


def test_a_sign_that_gainsays_its_word_is_refused(game):
    assert game.session.do("roll weather +2 penalty").offers == [
        "roll weather bonus 2",
        "roll weather penalty 2",
    ]


def test_a_slip_is_refused_with_what_was_meant(game):
    assert "Did you mean weather" in game.refuses("roll waether")
    assert "Cannot place" in game.refuses("roll weather tomorrow")


def test_tables_are_saved_in_a_copy_and_follow_an_edit(game):
    game.do("save copy.toml")
    game.edit('"rain"', '"sleet"')
    assert game.do("roll weather = 2 3").outcome == "sleet"
    game.reopen("copy.toml")
    assert game.do("roll weather = 2 3").outcome == "rain"


@pytest.mark.parametrize("block", blocks("tables.md", "text"), ids=lambda block: block.split()[0])
def test_the_lines_in_the_docs_play(new_game, block):
    (tables,) = blocks("tables.md", "toml")
    assert new_game(tables).do(*block.splitlines()).ok
