"""Edits that are taken out again, and files that are swapped, lose nothing that play has made."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tablesession.plain import text_of

DARA = "[Dara]\nclass = 'Thief'\nhp = 12\ndex = 15\nxp = 4200\n"


def put(game, text):
    game.path.write_text(text)
    reply = game.session.reread()
    assert reply.ok, text_of(reply)
    return text_of(reply)


def xp(game):
    return game["creatures"]["Dara"]["counters"]["xp"]


@pytest.mark.parametrize(
    ("between", "left"),
    [
        ([], 4500),
        (["undo"], 4500),
        (["undo", "redo"], 4500),
        (["gain dara 7 xp"], 4507),
        (["undo", "gain dara 7 xp"], 4507),
    ],
)
def test_a_mended_slip_gives_back_what_play_had_made(new_game, between, left):
    game = new_game(DARA)
    game.do("gain dara 300 xp")
    game.edit("4200", "420")
    assert xp(game) == 420
    for line in between:
        game.do(line)
    game.edit("420", "4200")
    assert xp(game) == left


def test_a_restart_ends_what_earlier_edits_displaced(new_game):
    game = new_game(DARA)
    game.do("gain dara 300 xp")
    game.edit("4200", "420")
    game.do("restart")
    game.edit("420", "4200")
    assert xp(game) == 4200


def test_a_threat_that_is_only_a_name_is_gone_when_deleted(new_game):
    game = new_game("[[threat]]\nname = 'patrol'")
    game.edit("[[threat]]\nname = 'patrol'", "")
    assert "patrol" not in game.table.prep.threats


def test_hit_points_cut_by_a_mistyped_maximum_come_back(game):
    game.do("damage boris 3")
    game.edit("hp = 20", "hp = 2")
    game.do("damage boris 1")
    game.edit("hp = 2\n", "hp = 20\n")
    assert game.creature("Boris").sheet.health == "16/20"


def test_a_leaver_comes_back_whole_though_play_went_on(game):
    right = game.path.read_text()
    game.do("light anna", "damage anna 4", "effect anna cursed")
    game.start_fight()
    before = game.table
    game.edit('"Anna"', '"Zed"\nclass = "Monk"')
    game.do("damage boris 1")
    assert "Anna is back" in put(game, right)
    assert game.table.creatures[0] == before.creatures[0]
    assert game.table.timers == before.timers
    assert game.table.fight.order == before.fight.order


@pytest.mark.parametrize(
    ("played", "new", "hp"),
    [
        ("damage dara 2", "[Edda]\nclass = 'Thief'", 10),
        ("damage dara 2", "[Darah]\nclass = 'Cleric'", 12),
        ("dead dara", "[Darah]\nclass = 'Thief'", 12),
    ],
)
def test_a_new_name_is_the_same_character_only_if_alive_and_alike(new_game, played, new, hp):
    game = new_game(DARA)
    game.do(played)
    game.edit("[Dara]\nclass = 'Thief'", new)
    assert game.table.creatures[-1].here
    assert game.table.creatures[-1].sheet.hp == hp


def test_one_renamed_and_changed_in_play_still_follows_the_file(new_game):
    game = new_game(DARA)
    game.do("set dara name Vex", "set vex dex 3")
    game.edit("hp = 12", "hp = 14")
    assert game.creature("Vex").sheet.health == "12/14"


def test_an_edit_that_waits_is_kept_through_restart_and_undo(game):
    game.do("damage anna 4")
    game.path.write_text(game.path.read_text().replace("str = 14", "str = 16"))
    game.do("restart", "undo")
    assert game.hp("Anna") == 5
    assert game.creature("Anna").sheet.abilities["str"] == 16


@pytest.mark.parametrize("section", ["[rest]", "[wandering]"])
def test_a_bare_section_that_is_deleted_is_gone(new_game, section):
    game = new_game(section)
    game.edit(section, "")
    assert getattr(game.table.settings, section.strip("[]")) is None


def test_wandering_checks_that_come_back_keep_their_count(new_game):
    game = new_game("[wandering]\nevery = '2 turns'")
    right = game.path.read_text()
    game.do("wait 1 turn")
    game.edit("[wandering]\nevery = '2 turns'", "")
    game.do("damage anna 1")
    put(game, right)
    assert game.table.wandering_due == 1200


def test_a_retainer_leaves_and_comes_back_with_the_hit_points_that_were_rolled(new_game):
    game = new_game("[[retainer]]\nname = 'Hob'\nhd = '9d8'")
    right = game.path.read_text()
    game.do("damage hob 1")
    hob = game.creature("Hob")
    assert "Hob leaves" in game.edit("[[retainer]]\nname = 'Hob'\nhd = '9d8'", "")
    game.do("damage anna 1")
    put(game, right)
    assert game.creature("Hob") == hob


def test_a_file_that_an_editor_has_emptied_changes_nothing(game):
    table = game.table
    game.path.write_text("")
    assert not game.session.reread().ok
    assert game.table == table


def test_a_rename_and_a_deletion_both_undone_leave_one_character(new_game):
    game = new_game(DARA)
    right = game.path.read_text()
    game.do("damage dara 5")
    played = game.table
    put(game, right.replace("[Dara]", "[Edda]"))
    put(game, right.replace(DARA, ""))
    game.do("undo 2")
    put(game, right)
    assert game.table == played


def copy_of(game):
    game.do("save copy.toml")
    return game.path.with_name("copy.toml").read_text()


def test_a_file_from_elsewhere_arrives_whole_and_can_be_undone(game):
    game.do("damage anna 4", "effect anna cursed")
    there = game.table
    carried = copy_of(game)
    game.do("undo 2", "damage boris 1")
    here = game.table
    assert "unsaved play" in put(game, carried)
    assert game.table == there
    game.do("undo")
    assert game.table == here


@pytest.mark.parametrize("between", ["odds roll d6", "undo", "damage boris 1"])
def test_an_old_save_and_then_the_right_one_keeps_unsaved_play(game, between):
    old = copy_of(game)
    game.do("effect anna cursed")
    right = copy_of(game)
    put(game, right)
    game.do("damage anna 4", "light anna")
    played = game.table
    put(game, old)
    game.do(between)
    put(game, right)
    assert game.table == played


SLIPS = [
    ("4200", "420"),
    ("4200", "42"),
    ("xp = 4200", ""),
    ("hp = 12", "hp = 1"),
    ("hp = 12", "hp = '3/12'"),
    ("hp = 12", ""),
    ("[Dara]", "[Edda]"),
    (DARA, ""),
    ('"Anna"', '"Zed"\nclass = "Monk"'),
    ("torches = 1", "oil = 9"),
    ('"ocho"', '"d20"'),
]
# Each version of the file, how many of the edits so far are then undone, and whether play goes on.
VERSION = st.tuples(st.lists(st.sampled_from(SLIPS), max_size=3), st.integers(0, 3), st.booleans())
VERSIONS = st.lists(VERSION, min_size=1, max_size=3)
MISHAPS = st.lists(VERSIONS, min_size=1, max_size=3)


def with_slips(text, slips):
    for old, new in slips:
        text = text.replace(old, new, 1)
    return text


@example(mishaps=[[([SLIPS[0]], 0, False), ([SLIPS[3]], 1, True)]])
@example(mishaps=[[(SLIPS[7:9], 1, False), ([SLIPS[9]], 1, True), ([SLIPS[0]], 0, True)]])
@example(mishaps=[[([SLIPS[10]], 0, True), ([], 0, False), ([SLIPS[7]], 2, False)]])
@example(mishaps=[[([SLIPS[6]], 0, True), ([], 0, True), ([SLIPS[3]], 3, False)]])
@example(mishaps=[[([SLIPS[3]], 0, False), ([SLIPS[6]], 1, True), ([SLIPS[1]], 0, False)]])
@example(mishaps=[[([SLIPS[7]], 0, False), ([SLIPS[5]], 0, False), ([SLIPS[7]], 2, True)]])
@example(mishaps=[[([SLIPS[3]], 1, False), (SLIPS[2:4], 0, False)]] * 2)
@settings(max_examples=25)
@given(mishaps=MISHAPS)
def test_any_edits_undos_and_restorations_end_with_what_play_had_made(new_game, mishaps):
    game = new_game(DARA)
    right = game.path.read_text()
    game.do("gain dara 300 xp", "damage dara 5", "light anna", "effect anna cursed", "damage anna 2")
    played = game.table
    history = game.session.history
    for versions in mishaps:
        cursor = history.cursor
        for slips, undos, plays_on in versions:
            text = with_slips(right, slips)
            put(game, text)
            undos = min(undos, history.cursor - cursor)
            if undos and text != right:  # to undo a restoration is to ask for the slip
                game.do(f"undo {undos}")
            if plays_on:
                game.do("roll d6")
        put(game, right)
        assert game.table.creatures == played.creatures
        assert game.table.timers == played.timers
        assert game.table.settings == played.settings


@pytest.mark.parametrize(("new_class", "effects"), [("Thief", ["cursed"]), ("Cleric", [])])
def test_a_saved_file_follows_the_same_rule_for_a_new_name(new_game, new_class, effects):
    game = new_game(DARA)
    game.do("effect dara cursed", "save")
    text = game.path.read_text().replace("[Dara]\nclass = 'Thief'", f"[Edda]\nclass = '{new_class}'")
    elsewhere = new_game(party=text)
    put(game, text)
    assert game["creatures"]["Edda"]["effects"] == effects
    assert elsewhere["creatures"]["Edda"]["effects"] == effects


def test_a_name_replaced_throughout_a_saved_file_keeps_the_play_since(new_game):
    game = new_game(DARA)
    game.do("wait 1 turn", "save", "gain dara 300 xp")
    said = put(game, game.path.read_text().replace("Dara", "Tara"))
    assert "saved elsewhere" not in said
    assert game["creatures"]["Tara"]["counters"]["xp"] == 4500


def test_a_room_that_is_added_is_called_a_room(new_game):
    game = new_game(DARA)
    added = "[room.Cells]\nnotes = 'Damp'\n[encounter.raid]\nmonsters = ['orc hp 3']"
    assert "room Cells added, encounter raid added" in put(game, DARA + added)


def test_a_large_game_keeps_fewer_of_its_edits(new_game, monkeypatch):
    monkeypatch.setattr("tablesession.session.edits._ROOM_FOR_EDITS", 100)
    game = new_game(DARA)
    for number in range(6):
        put(game, DARA.replace("4200", str(number)))
    _, reading = game.session.history.party_file()
    assert reading.edits.count('"follows"') == 3


def test_a_saved_file_that_is_carried_alone_says_where_play_goes_on(new_game):
    game = new_game(DARA)
    game.do("wait 1 turn", "save carried.toml")
    said = game.reopen("carried.toml")
    assert said.startswith("Play goes on at Day 1 08:10, as the party file was saved.")
