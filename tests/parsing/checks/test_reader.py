import pytest

from tablesession.refusal import Unfinished
from tests.rules.tables import check_for, refusal, table


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("check anna rope using d20", "`dc 15`"),
        ("check anna wis", "`set anna wis 10`"),
        ("check anna ropr", "Did you mean rope?"),
        ("check anna str dc 12", "`using d20`"),
        ("check anna str difficult using under", "`using ocho`"),
        ("check anna str dificult", "Did you mean difficult?"),
        ("check anna str +2 using alternity", "`penalty 2`"),
        ("check anna str using ogres", "aspect"),
        ("check anna str using ocoh", "Did you mean ocho?"),
        ("check anna str+dex using under", "ocho"),
        ("check anna str int:easy", "not in this check"),
        ("check anna str 4", "`= 4`"),
        ("check anna str total 9", "1 to 8"),
        ("attack anna boris", "armour_class"),
        ("attack anna cleo", "`set cleo ac 7`"),
        ("morale anna", "morale 7"),
        ("reaction boris", "cha"),
    ],
)
def test_a_check_that_lacks_something_says_what_to_type(game, line, remedy):
    assert remedy in game.refuses(line)


def test_a_ruling_wins_over_a_skill_takes_more_words_and_can_be_forgotten(game):
    game.do("ruling rope: str+dex difficult", "ruling cliff: rope -1")
    assert game.odds("check anna rope", "success") * 64 == 3 * 2
    assert game.odds("check anna rope easy", "success") * 64 == 5 * 4
    assert game.odds("check anna cli", "success") * 64 == 2 * 1
    assert "rope: str+dex difficult" in game.says("rulings")
    game.do("remove ruling rope")
    assert game.odds("check anna rope", "success") * 8 == 3


def test_a_ruling_is_tried_when_it_is_made(game):
    assert "Did you mean" in game.refuses("ruling leap: str dificult")
    game.do("ruling leap: str using d20")
    assert game.do("check anna leap dc 12 = 10").outcome == "success"


def test_a_ruling_may_start_with_its_own_skill_but_not_lead_back_to_itself(game):
    game.do("ruling rope: rope easy", "ruling climb: str", "ruling steep: climb -1")
    assert game.odds("check anna rope", "success") * 8 == 4
    assert "back to itself" in game.refuses("ruling climb: steep")


def test_a_skill_may_start_with_an_abilitys_word():
    context = table(9, 'skills = { "strength feat" = { ability = "str" } }')
    assert check_for("strength feat", context).title == "A: strength feat"
    assert check_for("strength", context).title == "A: Str"


@pytest.mark.parametrize("text", ["st", "str+", "str using", "str bon", "str bonus", "str str: using ocho"])
def test_a_check_that_stops_short_is_a_prompt(text):
    assert refusal(f"check a {text}", table(9), Unfinished)
