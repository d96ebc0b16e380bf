import pytest


def test_a_counter_is_known_by_its_start_or_its_singular(game):
    assert "Anna spends 1 ration: now 1" in game.says("spend anna 1 rat")
    assert "Anna gains 2 torches: now 3" in game.says("gain anna 2 torch")
    assert "Anna gains 2 rat: new on the sheet" in game.says('gain anna 2 "rat"')


def test_nobody_spends_if_one_has_too_few(game):
    assert game.refuses("spend party 1 rations").startswith("Boris has no rations. Name only anna")


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        ("spend anna torch", {"torches": 0}),
        ("spend a torch", {"torches": 0}),
        ("gain anna 1,200 xp", {"xp": 1200}),
        ("gain anna 50gp", {"gp": 50}),
        ("gain anna rations 5", {"rations": 7}),
        ("gain anna 2d6 gp = 3 4", {"gp": 7}),
        ("gain anna two hundred and five gp", {"gp": 205}),
        ("gain anna 50 gp, a rope ladder and 2 torches", {"gp": 50, "rope ladder": 1, "torches": 3}),
        ("gain 5 gp to anna", {"gp": 5}),
        ("gain anna 5 xp for the riddle", {"xp": 5}),
    ],
)
def test_counters_as_they_are_said(game, line, changes):
    game.do(line, selected="Anna")
    assert game["creatures"]["Anna"]["counters"] == {"torches": 1, "rations": 2} | changes


@pytest.mark.parametrize(
    ("line", "same"),
    [
        ("spend anna 4 hp", "damage anna 4"),
        ("gain anna 3 max hp", "set anna max_hp 12"),
        ("gain anna a level", "set anna level 2"),
        ("spend anna 2 points of strength", "set anna str 12"),
        ("gain anna 1 ac", "set anna ac 6"),
        ("gain anna 1 to hit", "set anna to_hit 1"),
        ("gain anna 2 ranks in rope", "set anna rope 4"),
        ("spend cleo death ray", "set cleo death ray 10"),
    ],
)
def test_the_numbers_of_a_sheet_change_themselves(game, line, same):
    game.do(line)
    changed = game.table.creatures
    game.do("undo", same)
    assert changed == game.table.creatures


def test_a_number_among_the_notes_changes_where_it_stands(new_game):
    game = new_game('[[character]]\nname = "Dag"\ngp = "1,250"\npurse = { gems = 3 }')
    game.do("set dag luck 4", "gain dag 50 gold", "spend dag gem", "spend dag luck")
    assert game.creature("Dag").sheet.extra == {"gp": "1,300", "purse": {"gems": 2}, "luck": "3"}
    assert game["creatures"]["Dag"]["counters"] == {"gp": 1300, "gems": 2, "luck": 3}


def test_dice_may_be_rolled_for_each(game):
    game.do("gain party 1d6 gp each = 1 2 3")
    assert [creature.sheet.counters["gp"] for creature in game.table.creatures] == [1, 2, 3]


@pytest.mark.parametrize(
    "words",
    [
        "240 gp split",
        "2 gems 3 pearls",
        "1 flint and steel",
        "7 temp armour",
        "+1 sword",
        "some gold",
        "poisoned",
        "3 damage",
        "2 gp from boris",
        "5k gp",
    ],
)
def test_no_counter_is_made_of_words_that_mean_more(game, words):
    assert game.refuses(f"gain anna {words}")


def test_a_slip_and_a_name_of_two_kinds_come_with_offers(game):
    assert "gain boris 2 torches" in game.session.do("gain boris 2 torhces").offers
    game.do("set anna counters.rope 1")
    assert game.session.do("gain anna 1 rope").offers == [
        "gain anna 1 counters.rope",
        "gain anna 1 skills.rope",
    ]


def test_a_monster_gains_to_hit_from_what_its_hit_dice_give(game):
    game.do("add Ogre hd 5 hp 20", "gain ogre 1 to_hit")
    assert game.creature("Ogre").sheet.thac0 == 14
