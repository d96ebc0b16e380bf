import errno
import os
import sys

import pytest

from scripts.killed_saves import kill_while_saving
from tablesession.session import Session
from tablesession.ui.panes.header import draw_header
from tablesession.ui.rows import plain
from tests.game import PARTY, Game


@pytest.fixture
def game(tmp_path):
    with Game(tmp_path, PARTY) as game:
        yield game


def header(game):
    return plain(draw_header(game.session, 80).rows[0])


def test_an_unchanged_table_changes_no_byte(game):
    game.do("save", "damage anna 1", "undo", "save")
    assert game.path.read_text() == PARTY


def test_the_header_and_the_parting_line_say_when_play_is_ahead(game):
    assert "not saved" not in header(game)
    game.do("damage anna 1")
    game.reopen()
    assert "not saved" in header(game)
    assert "ahead of party.toml" in game.session.farewell()
    game.do("save")
    game.reopen()
    assert "not saved" not in header(game)
    assert "ahead" not in game.session.farewell()
    game.do("undo")
    assert "not saved" in header(game)


def test_saving_is_no_step_and_restart_goes_back_to_it(game):
    game.do("damage anna 5", "wait 1t", "save party.toml", "undo 2")
    assert game.hp("Anna") == 9
    game.do("restart")
    assert (game.hp("Anna"), game["elapsed"]) == (4, 600)


def test_an_edit_is_taken_in_first(game):
    game.do("damage anna 5")
    game.path.write_text(PARTY.replace("ac = 5", "ac = 2"))
    game.do("save")
    assert 'hp = "4/9"\nac = 2' in game.path.read_text()
    assert game.creature("Anna").sheet.ac == 2


def test_a_broken_file_is_left_alone_and_a_copy_offered(game):
    game.do("damage anna 5")
    game.path.write_text(PARTY + "oops")
    assert game.session.do("save").offers == ["save party-copy.toml"]
    game.do("save party-copy.toml")
    assert game.path.read_text() == PARTY + "oops"


@pytest.mark.skipif(sys.platform == "win32", reason="needs symlinks and modes")
def test_a_symlink_and_permissions_stay(game):
    real = game.path.with_name("real.toml")
    real.write_text(PARTY)
    real.chmod(0o640)
    link = game.path.with_name("link.toml")
    link.symlink_to(real)
    game.reopen(link.name)
    game.do("damage anna 5", "save")
    assert link.is_symlink()
    assert real.stat().st_mode & 0o777 == 0o640
    assert '"4/9"' in real.read_text()


def test_a_read_only_file_is_left_alone(game):
    game.do("damage anna 5")
    game.path.chmod(0o444)
    assert "it is read-only" in game.session.do("save").lines[0].text
    assert game.path.read_text() == PARTY


def test_a_full_disk_leaves_the_file_and_no_draft(game, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    game.do("damage anna 5")
    monkeypatch.setattr(os, "fsync", full)
    assert "was not saved: No space" in game.session.do("save").lines[0].text
    assert game.path.read_text() == PARTY
    assert not list(game.path.parent.glob("*draft"))
    assert game.session.is_ahead


def test_save_before_a_creature_is_a_saving_throw(game):
    assert game.do("save cleo death ray = 11").outcome == "success"
    assert game.do("save vs death ray = 10", selected="Cleo").outcome == "failure"
    assert game.path.read_text() == PARTY


def test_any_other_word_is_refused_with_both_offered(game):
    assert game.session.do("save friday").offers == ["save friday.toml", "save anna str"]
    assert not game.path.with_name("friday.toml").exists()


def test_the_demo_offers_a_name(game, tmp_path):
    game.close()
    game.session = Session(game.path, save_in=tmp_path)
    assert game.session.do("save").offers == ["save party-2.toml"]


def test_a_kill_during_a_save_leaves_a_whole_file(game):
    game.close()
    assert kill_while_saving(game.path, "anna", times=2, seed=1) > 0


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
def test_saving_works_with_the_history_gone(game):
    game.do("damage anna 5")
    game.session.history.path.unlink()
    game.do("save", "save")
    assert '"4/9"' in game.path.read_text()


def test_a_file_whose_play_was_deleted_is_behind(game):
    game.do("wait 1t", "save")
    game.path.write_text(PARTY)
    game.reopen()
    assert game.session.is_ahead


def test_armour_may_change_direction_with_a_monster_that_has_both(new_game):
    game = new_game('[[monster]]\nname = "Ghoul"\nhp = 9\nac = "6 [13]"')
    game.do("option armour_class ascending", "save", "save copy.toml", "add ghoul")
    assert game.creature("Ghoul").sheet.ac == 13
    assert 'ac = "6 [13]"' in game.path.read_text()


def test_a_table_is_saved_after_an_edit_of_a_class_is_undone(new_game):
    game = new_game("[classes.Thief]\nto_hit = 1\n[Dara]\nclass = 'Thief'\nhp = 4")
    game.do("damage dara 1")
    game.edit("to_hit = 1", "to_hit = 2")
    game.do("undo", "save")
    assert '"3/4"' in game.path.read_text()


@pytest.mark.parametrize(("more", "lines"), [("", ["option night.eat none"]), ('[night]\neat = "none"', [])])
def test_meals_that_are_stopped_stay_so_through_a_save(new_game, more, lines):
    game = new_game(more, party=PARTY.replace('"ocho"', '"ose"'))
    game.do(*lines, "save copy.toml")
    game.reopen("copy.toml")
    game.do("rest 8 hours")
    assert game.creature("Anna").sheet.counters["rations"] == 2


def test_an_undone_edit_of_a_house_system_is_saved_as_it_was(new_game):
    game = new_game(
        '[systems.moves]\nroll = "2d6"\noutcomes = [{ name = "hit", from = 7 }, { name = "miss" }]'
    )
    game.edit('roll = "2d6"', 'roll = "3d6"')
    game.do("undo", "damage anna 1", "save")
    assert 'roll = "2d6"' in game.path.read_text()
