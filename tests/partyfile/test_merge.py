"""The GM edits the party file in the middle of a campaign."""

from tablesession.plain import text_of


def test_an_edit_is_one_step_and_once_undone_stays_undone(game):
    game.do("damage anna 4", "spend anna 1 rations")
    assert "Anna: max_hp 9 → 15, level 1 → 2" in game.edit("hp = 9", "hp = 15\nlevel = 2")
    assert game.creature("Anna").sheet.health == "5/15"
    game.do("undo")
    game.reopen()
    game.edit("str = 14", "str = 15")
    sheet = game.creature("Anna").sheet
    assert (sheet.health, sheet.abilities["str"], sheet.counters["rations"]) == ("5/9", 15, 1)


def test_a_comment_is_no_step(game):
    game.do("damage anna 4")
    game.edit("hp = 9", "hp = 9  # for now")
    assert "damage anna 4" in game.says("undo")


def test_a_lower_maximum_caps_and_a_current_value_sets(game):
    game.do("damage anna 2", "damage boris 2")
    game.edit("hp = 9", "hp = 4")
    assert "hp 20 → 11 (play had made it 18)" in game.edit("hp = 20", 'hp = "11/20"')
    assert (game.hp("Anna"), game.hp("Boris")) == (4, 11)


def test_counters_merge_one_by_one(game):
    game.do("gain anna 50 xp", "spend anna 1 rations", "light anna")
    game.edit("torches = 1", "torches = 6, oil = 1")
    assert game["creatures"]["Anna"]["counters"] == {"torches": 6, "rations": 1, "xp": 50, "oil": 1}


def test_a_rename_keeps_wounds_counters_effects_and_the_go(game):
    game.start_fight()
    game.do("damage anna 4", "gain anna 50 xp", "effect anna cursed")
    assert "name Anna → Lady Ygraine" in game.edit('"Anna"\nhp = 9', '"Lady Ygraine"\nhp = 12\nlevel = 2')
    now = game["creatures"]["Lady Ygraine"]
    assert (now["hp"], now["counters"]["xp"], now["effects"]) == (5, 50, ["cursed"])
    assert game["active"] == ["Lady Ygraine"]


def test_a_replacement_starts_fresh_and_what_was_lost_is_told(game):
    game.start_fight()
    game.do("damage boris 4", "gain boris 50 xp")
    old = '"Boris"\nlevel = 7\nhp = 20\nac = 3\nstr = 17\ndex = 5\nint = 4'
    assert "Boris leaves the party (had 16/20, xp 50)" in game.edit(old, '"Dara"\nhp = 6\nstr = 9')
    assert game.hp("Dara") == 6 and ["Dara"] in game["order"] and ["Boris"] not in game["order"]


def test_an_ally_who_is_written_into_the_file_keeps_their_wounds(game):
    game.do("add ally Pip hp 6", "damage pip 2")
    game.edit("[[monster]]", '[[character]]\nname = "Pip"\nhp = 8\n[[monster]]')
    assert (game.creature("Pip").role, game.creature("Pip").sheet.health) == ("character", "4/8")


def test_new_settings_count_from_now(game):
    game.do("wait 10t", "ruling leap: str")
    more = '[rest]\n[wandering]\nchance = "0 in 6"\n[[threat]]\nname = "tide"\nin = "3t"\nrunning = true\n'
    game.edit("[[monster]]", more + "[[monster]]")
    assert [at - 6000 for _, at in game.fired("wait 5t through")] == [1200, 1800, 2400, 3000]
    assert game.table.rulings == {"leap": "str"}


def test_a_broken_edit_leaves_the_game_as_it_was_until_it_is_mended(game):
    game.do("damage anna 4")
    table = game.table
    assert 'str: found "x"' in game.edit("str = 14", 'str = "x"')
    assert game.table == table and "Anna" in game.refuses("restart")
    game.path.write_text(game.path.read_text().replace('"x"', "16"))
    assert "str 14 → 16" in text_of(game.session.reread())


def test_a_like_sheet_in_place_of_the_dead_is_a_new_character(game):
    game.do("gain boris 300 xp", "dead boris")
    game.edit('"Boris"', '"Ivan"')
    assert game.creature("Ivan").here and game["creatures"]["Ivan"]["counters"] == {}


def test_a_running_threat_follows_its_edit_without_doubling(new_game):
    game = new_game('[[threat]]\nname = "patrol"\nevery = "3 turns"\nrunning = true')
    game.edit('"3 turns"', '"1 turn"')
    game.edit('"patrol"', '"watch"')
    assert game.fired("wait 4t through") == [("watch", 1800), ("watch", 2400)]
