import pytest
from icepool import d6, d20

from tablesession.refusal import Lacking
from tests.game import play
from tests.rules.oracle import agree, verdict
from tests.rules.tables import table

DUEL = """skills = { pistol = { ability = "str", ranks = 3 }, magic = { ability = "str", ranks = 1 } }
weapons = ["knife 1d4", { name = "gun", damage = "1d6", skill = "pistol" }]
[[character]]
name = "B"
hp = 9
ac = 15
training = 1"""


def duel(system):
    return table(14, DUEL, f'system = "{system}"\n[combat]\narmour_class = "ascending"\nnaturals = false')


@pytest.mark.parametrize("system", ["alternity", "skill-score", "d20", "d20-steps", "ladder"])
def test_a_check_against_someone_is_the_attack(system):
    attack = play("attack a b gun penalty 1", duel(system))
    assert attack.odds == play("check a pistol vs b penalty 1", duel(system)).odds
    assert len(attack.odds) > 1


@pytest.mark.parametrize("system", ["alternity", "skill-score", "d20", "ladder"])
def test_the_skill_is_asked_for(system):
    with pytest.raises(Lacking, match="Name pistol or magic") as caught:
        play("attack a b knife penalty 1", duel(system))
    assert caught.value.offers[0] == "attack a b knife pistol penalty 1"


def test_cover_is_steps_against_armour():
    agree("attack a b pistol penalty 2", duel("d20"), verdict(d20 - d6 + 5 >= 15, "hit", "miss"))
    agree("attack a b magic bonus 1", duel("d20-steps"), verdict(d20 + d6 + 2 >= 15, "hit", "miss"))


def test_any_success_offers_the_damage():
    assert list(play("check a pistol vs b = 17", duel("alternity")).play.offers) == ["damage b 1d6"]
    assert not play("check a pistol vs b = 18", duel("alternity")).play.offers


@pytest.mark.parametrize(
    ("words", "offers"),
    [
        ("pistol total 10", ["b wounded -1"]),
        ("pistol total 7", ["b wounded -1", "a wounded -1", "a weapon dropped", "a bad position"]),
        ("magic total 6", ["a wounded -1", "a bad position", "a spell lost"]),
    ],
)
def test_the_ladders_wounds_and_costs_fit_the_deed(words, offers):
    call = play(f"attack a b {words}", duel("ladder"))
    assert list(call.play.offers) == [f"effect {offer}" for offer in offers]


def test_the_fallback_keeps_its_difficulty():
    context = table(14, 'aspect = "str"\nskills = { hide = { ability = "str", percent = 5 } }')
    call = play("check a hide easy -1 using ogres = 99", context)
    assert list(call.play.offers) == ["check a str easy -1 using ogres"]
