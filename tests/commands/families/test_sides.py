import pytest

from tablesession.model import order


def goes(game):
    return [[each.name for each in place.members] for place in order.places(game.table, game.table.fight)]


def acting(game):
    return [each.name for each in order.acting(game.table)]


@pytest.mark.parametrize(
    ("line", "name", "role"),
    [
        ("side g2", "Goblin 2", "ally"),
        ("side g2 party", "Goblin 2", "ally"),
        ("g2 is an ally", "Goblin 2", "ally"),
        ("g2 is now on our side", "Goblin 2", "ally"),
        ("g2 joins the party", "Goblin 2", "ally"),
        ("g2 switches sides", "Goblin 2", "ally"),
        ("make g2 a retainer", "Goblin 2", "ally"),
        ("side porter", "Porter", "foe"),
        ("side porter foes", "Porter", "foe"),
        ("porter turns on the party", "Porter", "foe"),
        ("porter is an enemy", "Porter", "foe"),
        ("promote porter", "Porter", "character"),
        ("porter is now a pc", "Porter", "character"),
    ],
)
def test_only_the_one_who_is_named_changes(game, line, name, role):
    game.do("add 3 goblin", "add ally Porter hp 4")
    roles = {each.name: each.role for each in game.table.creatures}
    game.do(line)
    assert {each.name: each.role for each in game.table.creatures} == roles | {name: role}
    assert game.effects(name) == []


def test_a_side_that_is_theirs_already_or_unclear_is_refused(game):
    game.do("add 2 goblin")
    assert "a foe already" in game.refuses("g1 is a foe")
    assert "both sides" in game.refuses("side g1,anna")


def test_one_of_a_group_keeps_its_initiative_and_gets_no_second_go(game):
    game.do("add 3 goblin", "init goblins 20")
    game.start_fight()
    game.do("side g1")
    assert goes(game)[:2] == [["Goblin 2", "Goblin 3"], ["Goblin 1"]]
    assert acting(game) == ["Goblin 2", "Goblin 3"]
    game.do("next")
    assert acting(game) == ["Anna"]


def test_with_side_initiative_they_join_the_other_sides_go(game):
    game.do("option initiative side", "add 2 goblin", "init party 6 foes 1", "fight", "side cleo")
    assert goes(game) == [["Anna", "Boris"], ["Goblin 1", "Goblin 2", "Cleo"]]
    game.do("next")
    assert acting(game) == ["Goblin 1", "Goblin 2"]


def test_the_last_foe_to_come_over_offers_the_end(game):
    game.do("add goblin", "fight")
    assert game.do("goblin joins us").offers == ["end"]


def test_the_saved_file_alone_opens_with_the_new_sides(game):
    game.do("add 2 goblin", "side g1", "side cleo", "save")
    table = game.table
    game.close()
    game.path.with_suffix(".tablesession").unlink()
    game.reopen()
    assert game.table.creatures == table.creatures


@pytest.mark.parametrize(
    ("line", "name", "role"),
    [
        ("add Edda, Cleric 1, hp 5, AC 5, retainer", "Edda", "ally"),
        ("add Edda, a hireling, hp 4", "Edda", "ally"),
        ("add Edda hp 4 hireling", "Edda", "ally"),
        ("add Edda (retainer) hp 4", "Edda", "ally"),
        ("add Edda as a retainer", "Edda", "ally"),
        ("add Edda: Fighter 1, hp 6, henchman", "Edda", "ally"),
        ("add Edda the torchbearer hp 3", "Edda the Torchbearer", "ally"),
        ("add Edda (pc) hp 4", "Edda", "character"),
        ("add Evil Henchman hp 4", "Evil Henchman", "foe"),
    ],
)
def test_add_takes_a_role_that_is_set_off_from_the_name(game, line, name, role):
    game.do(line)
    assert game.creature(name).role == role
    assert game.creature(name).sheet.extra == {}


def test_a_class_gives_its_figures_on_either_side(game):
    game.do("option system ose", "add retainer Hob, Fighter 3, hp 9", "side hob")
    assert game.creature("Hob").sheet.thac0 == 19
    game.do("side hob", "level hob")
    assert game.creature("Hob").sheet.thac0 == 17


def test_an_ally_who_is_added_again_in_a_fight_gets_no_number(game):
    game.do("add goblin", "add ally Hob hp 3", "fight", "remove hob", "add ally Hob hp 4")
    assert game.hp("Hob") == 4


def test_the_plural_leaves_out_one_who_has_come_over(game):
    game.do("add 3 goblin", "side g2", "goblins take 1")
    assert [game.hp(f"Goblin {number}") for number in (1, 2, 3)] == [4, 5, 4]


HOB = """
[[retainer]]
name = "Hob"  # a spy
hp=9
ac = "6 (5 with a shield)"
"""


def test_a_promotion_changes_only_the_heading_in_the_file(new_game):
    game = new_game(HOB)
    game.do("promote hob", "add retainer Tam hp 2", "save")
    assert HOB.replace("retainer", "character") in game.path.read_text()


def test_an_edit_reaches_one_who_has_gone_over_to_the_foes(new_game):
    game = new_game(HOB)
    game.do("side hob")
    game.edit("hp=9", "hp=9\nmorale=4")
    assert (game.creature("Hob").role, game.creature("Hob").sheet.morale) == ("foe", 4)
    game.edit(HOB.replace("hp=9", "hp=9\nmorale=4"), "")
    assert game.creature("Hob").role == "foe"
