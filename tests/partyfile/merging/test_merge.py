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
    assert sheet.health == "5/9"
    assert sheet.abilities["str"] == 15
    assert sheet.counters["rations"] == 1


def test_a_comment_is_no_step(game):
    game.do("damage anna 4")
    game.edit("hp = 9", "hp = 9  # for now")
    assert "damage anna 4" in game.says("undo")


def test_rulings_from_the_file_join_those_made_in_play(game):
    game.do("ruling leap: str")
    assert "Rulings: ruling hide none → dex" in game.edit(
        "[[monster]]", '[rulings]\nhide = "dex"\n[[monster]]'
    )
    assert game.table.rulings == {"leap": "str", "hide": "dex"}


def test_an_edit_to_prep_is_told_and_used_from_then_on(game):
    assert "Prepared: monster Goblin morale 7 → 9" in game.edit("morale = 7", "morale = 9")
    game.do("add goblin")
    assert game.creature("Goblin").sheet.morale == 9


def test_a_setting_that_was_undone_stays_undone_through_the_next_edit(game):
    game.edit('system = "ocho"', 'system = "d20"')
    game.do("undo")
    game.edit('name = "Test"', 'name = "Abbey"')
    assert game.table.settings.system == "ocho"
    assert game.table.settings.name == "Abbey"


def test_a_broken_edit_leaves_the_game_as_it_was_until_it_is_mended(game):
    game.do("damage anna 4")
    table = game.table
    assert 'str: found "x"' in game.edit("str = 14", 'str = "x"')
    assert game.table == table
    assert "Anna" in game.refuses("restart")
    game.path.write_text(game.path.read_text().replace('"x"', "16"))
    assert "str 14 → 16" in text_of(game.session.reread())
