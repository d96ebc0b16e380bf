import pytest

GOBLINS = ["Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4"]


def hurt_by(game, who):
    before = game["creatures"]
    game.do(f"damage {who} 1")
    return [name for name, now in game["creatures"].items() if now["hp"] != before[name]["hp"]]


@pytest.mark.parametrize(
    ("who", "names"),
    [
        ("the goblins", GOBLINS),
        ("all of the goblins", GOBLINS),
        ("each goblin", GOBLINS),
        ("anna, boris, and cleo", ["Anna", "Boris", "Cleo"]),
        ("anna and the orcs", ["Anna", "Orc 1", "Orc 2"]),
        ("pcs", ["Anna", "Boris", "Cleo"]),
        ("party except anna and cleo", ["Boris", "Theodric"]),
        ("goblins but g2", ["Goblin 1", "Goblin 3", "Goblin 4"]),
        ("goblins 1-3", GOBLINS[:3]),
        ("goblins 1, 2 and 4", ["Goblin 1", "Goblin 2", "Goblin 4"]),
        ("goblin #2", ["Goblin 2"]),
        ("the third goblin", ["Goblin 3"]),
        ("the 2nd goblin", ["Goblin 2"]),
        ("anna's", ["Anna"]),
        ("o1", ["Orc 1"]),
        ("o1-2", ["Orc 1", "Orc 2"]),
        ("ogre1", ["Ogre"]),
        ("theo", ["Theodric"]),
    ],
)
def test_who_is_meant_as_it_is_said(game, who, names):
    game.do("add 4 goblin", "add ogre hp 9", "add 2 orc hp 9", "add theodric hp 9 ally")
    assert hurt_by(game, who) == names


def test_everyone_is_the_party_until_foes_could_be_meant(game):
    assert hurt_by(game, "everyone but boris") == ["Anna", "Cleo"]
    assert hurt_by(game, "all but anna") == ["Boris", "Cleo"]
    game.do("add goblin")
    assert game.session.do("damage everyone 1").offers == ["damage party 1", "damage party and foes 1"]


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ("damage the goblns 1", "damage the goblins 1"),
        ("damage gobiln2 1", "damage goblin2 1"),
        ("damage anna and borsi 1", "damage anna and boris 1"),
        ("damage the rest 1", "damage goblins 1"),
        ("attack g1,g1 anna", "attack g1 anna"),
        ("attack party anna", "attack boris,cleo anna"),
        ("init anna 4 anna 5", "init anna 5"),
        ("init goblins 4 g1 5", "init g1 5 g2 4"),
    ],
)
def test_a_refused_name_offers_the_mended_line(new_game, line, offer):
    game = new_game('[combat]\narmour_class = "descending"')
    game.do("add 2 goblin")
    reply = game.session.do(line)
    assert not reply.ok
    assert offer in reply.offers


def test_only_those_among_the_several_can_be_excepted(game):
    game.do("add 2 goblin")
    assert "not among" in game.refuses("damage party except g1 1")
    assert "leaves nobody" in game.refuses("damage goblins except g1 and g2 1")


def test_failed_and_passed_follow_the_last_roll_of_several(game):
    assert "there has been none" in game.refuses("damage failed 1")
    game.do("check party str = 1 7 7", "check anna str = 7")
    game.reopen()
    assert hurt_by(game, "failed") == ["Boris", "Cleo"]
    assert hurt_by(game, "passed") == ["Anna"]
    game.do("check failed str = 1 7", "check failed str = 1")
    assert "Nobody here failed" in game.refuses("damage failed 1")
    game.do("undo")
    assert hurt_by(game, "failed") == ["Cleo"]


def test_those_whose_morale_broke_have_failed(game):
    game.do("add 2 goblin", "morale goblins = 6 6")
    assert hurt_by(game, "failed") == GOBLINS[:2]


@pytest.mark.parametrize(
    "line", ["check anna str", "check boris,anna str", "attack anna boris", "light anna"]
)
def test_the_dead_do_nothing(game, line):
    game.do("dead anna")
    assert "Anna: dead" in game.refuses(line)


def test_an_initiative_that_may_be_part_of_a_name_offers_both(game):
    game.do("add ghoul hp 9", "add ghoul hp 9")
    assert game.session.do("init ghoul 2").offers == ['init "Ghoul" 2', "init g2 2"]
    assert "Ghoul 2, Anna 4, Boris 3" in game.says("init g1 2, anna: 4 and boris is 3")
    assert game.session.do("init ghoul 2, anna 4").offers == ["init ghoul1 2, anna 4", "init ghoul2, anna 4"]


def test_a_plural_that_fits_two_kinds_offers_each(game):
    game.do("add 2 giant rat hp 9", "add 2 dire rat hp 9")
    assert game.session.do("damage rats 1").offers == ["damage giant rats 1", "damage dire rats 1"]
