import pytest

from tablesession.refusal import Lacking, Unfinished
from tablesession.rules.ask import Ask
from tests.rules.tables import refusal, table


def test_effects_count_on_checks_attacks_and_saves_but_not_on_time(new_game):
    game = new_game('[combat]\narmour_class = "descending"')
    asked = [("check cleo int", "success"), ("attack cleo anna", "hit"), ("check cleo death", "success")]
    before = [game.odds(*each) for each in [*asked, ("time cleo int", "1")]]
    game.do("effect cleo blessed +2", "effect cleo wounded -1")
    after = [game.odds(*each) for each in [*asked, ("time cleo int", "1")]]
    assert [(new - old) * 40 for old, new in zip(before, after, strict=True)] == [5, 2, 2, 0]
    assert "+ 2 blessed - 1 wounded" in game.says("check cleo death ray")


@pytest.mark.parametrize(
    ("asked", "title"),
    [
        ({"abilities": ("str", "dex")}, "A: Str+Dex, hard"),
        ({"abilities": ("str",), "ruling": "climb"}, "A: climb (Str), hard"),
        ({"skill_name": "art", "ruling": "art"}, "A: art, hard"),
        ({"ruling": "climb"}, "A: climb, hard"),
        ({}, "A: hard"),
    ],
)
def test_the_title_names_the_ruling_and_what_it_checks(asked, title):
    laid = table(9).table
    assert Ask(laid, laid.creatures[0], **asked).title("", "hard") == title


def test_an_effect_without_a_number_is_no_modifier(game):
    game.do("effect anna prone", "effect anna hurt -1")
    terms = Ask(game.table, game.creature("Anna")).modifiers()
    assert [(term.label, term.amount) for term in terms] == [("hurt", -1)]


def test_a_check_needs_an_ability():
    assert (
        refusal("check a", table(9), Unfinished)
        == "Check what? Name an ability, such as str, or one of A's skills."
    )
    assert refusal("check a art", table(9, "skills = { art = 1 }"), Lacking) == (
        "A's art has no ability on the sheet. Give one, as in `set a art str`."
    )
