import shutil


def test_save_replaces_only_its_own_untouched_file(game):
    saved = game.path.with_name("party.saved.toml")
    game.do("save", "damage anna 1", "save")
    assert "hp = 8" in saved.read_text()
    saved.write_text(saved.read_text() + "# mine\n")
    assert "someone's own" in game.refuses("save") and saved.read_text().endswith("# mine\n")
    for name in ("party.toml", "party", "./party.toml", "party.tablesession", "nowhere/x.toml", "x" * 300):
        game.refuses(f"save {name}")
    game.do("save friday")
    game.reopen("friday.toml")
    game.reopen("party.toml")
    assert "played from" in game.refuses("save friday.toml")


def test_a_saved_file_may_be_edited_before_it_is_opened(game):
    game.start_fight()
    game.do("effect anna cursed", "save friday.toml")
    game.path = game.path.with_name("friday.toml")
    game.edit('name = "Anna"', 'name = "Hanna"')
    assert game["active"] == ["Hanna"] and game.effects("Hanna") == ["cursed"]
    game.do("damage hanna 3", "restart")
    assert game.hp("Hanna") == 9 and game["round"] == 1


def test_a_newer_save_copied_over_a_played_one_is_pointed_out(game):
    game.do("save early", "wait 3t", "save late")
    game.reopen("early.toml")
    shutil.copy(game.path.with_name("late.toml"), game.path)
    assert "`restart` takes it up" in game.reopen() and game["elapsed"] == 0
    assert game.do("restart") and game["elapsed"] == 1800


def test_a_new_name_in_place_of_the_dead_in_a_saved_file_is_alive(game):
    game.do("effect boris cursed", "dead boris", "save friday.toml")
    game.path = game.path.with_name("friday.toml")
    game.edit('name = "Boris"', 'name = "Ivan"')
    assert game.creature("Ivan").here and game.effects("Ivan") == []
