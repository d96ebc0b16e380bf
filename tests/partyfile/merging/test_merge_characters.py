def test_a_current_value_sets_the_hit_points(game):
    game.do("damage boris 2")
    assert "hp 20 → 11 (play had made it 18)" in game.edit("hp = 20", 'hp = "11/20"')
    assert game.hp("Boris") == 11


def test_counters_merge_one_by_one(game):
    game.do("gain anna 50 xp", "spend anna 1 rations", "light anna")
    game.edit("torches = 1", "torches = 6, oil = 1")
    assert game["creatures"]["Anna"]["counters"] == {"torches": 6, "rations": 1, "xp": 50, "oil": 1}


def test_a_rename_keeps_wounds_counters_effects_and_the_go(game):
    game.start_fight()
    game.do("damage anna 4", "gain anna 50 xp", "effect anna cursed")
    assert "name Anna → Lady Ygraine" in game.edit('"Anna"\nhp = 9', '"Lady Ygraine"\nhp = 12\nlevel = 2')
    now = game["creatures"]["Lady Ygraine"]
    assert now["hp"] == 5
    assert now["counters"]["xp"] == 50
    assert now["effects"] == ["cursed"]
    assert game["active"] == ["Lady Ygraine"]


def test_a_replacement_starts_fresh_and_what_was_lost_is_told(game):
    game.start_fight()
    game.do("damage boris 4", "gain boris 50 xp")
    old = '"Boris"\nlevel = 7\nhp = 20\nac = 3\nstr = 17\ndex = 5\nint = 4'
    assert "Boris leaves the party (had 16/20, xp 50)" in game.edit(old, '"Dara"\nhp = 6\nstr = 9')
    assert game.hp("Dara") == 6
    assert ["Dara"] in game["order"]
    assert ["Boris"] not in game["order"]


def test_a_like_sheet_in_place_of_the_dead_is_a_new_character(game):
    game.do("gain boris 300 xp", "dead boris")
    game.edit('"Boris"', '"Ivan"')
    assert game.creature("Ivan").here
    assert game["creatures"]["Ivan"]["counters"] == {}


def test_an_ally_who_is_written_into_the_file_keeps_their_wounds(game):
    game.do("add ally Pip hp 6", "damage pip 2")
    game.edit("[[monster]]", '[[character]]\nname = "Pip"\nhp = 8\n[[monster]]')
    pip = game.creature("Pip")
    assert pip.role == "character"
    assert pip.sheet.health == "4/8"


def test_a_character_may_not_take_the_name_of_a_foe(game):
    game.do("add ogre hp 9")
    table = game.table
    assert "is called Ogre already" in game.edit('"Boris"', '"Ogre"')
    assert game.table == table


def test_one_who_is_put_back_in_the_file_has_their_task_again(game):
    cleo = game.path.read_text().split("[[character]]")[3].partition("[[monster]]")[0]
    game.do("time cleo 3 turns dig")
    game.edit(f"[[character]]{cleo}", "# gone\n")
    game.do("wait 1 turn")
    assert game.left == {}
    game.edit("# gone\n", f"[[character]]{cleo}")
    assert game.left == {"dig": 1800}


def test_a_character_who_is_moved_under_retainer_keeps_their_wounds(game):
    game.do("damage cleo 2")
    told = game.edit('[[character]]\nname = "Cleo"', '[[retainer]]\nname = "Cleo"')
    assert "Cleo is now a retainer" in told
    assert (game.creature("Cleo").role, game.hp("Cleo")) == ("ally", 3)
