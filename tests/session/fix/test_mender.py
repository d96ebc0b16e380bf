"""`fix` as the GM meets it."""

import shutil
from contextlib import closing

import pytest

from tablesession.plain import text_of
from tablesession.session import Session
from tablesession.session.fix import mender
from tablesession.spectator import markdown_log
from tests.game import ROOT


@pytest.fixture
def slipped(game):
    game.do("damage anna 1d6 = 4", "note the door is shut", "damage cleo 1d4 = 3")
    return game


def listed(game):
    return [line.strip() for line in game.says("fix").splitlines()[1:]]


def hit_points(game):
    return [game.hp(name) for name in ("Anna", "Boris", "Cleo")]


def test_the_list_is_numbered_back_from_one_with_the_dice(slipped):
    assert listed(slipped) == ["1  damage cleo 1d4 = 3", "2  note the door is shut", "3  damage anna 1d6 = 4"]


def test_a_number_alone_brings_the_line_back_and_changes_nothing(slipped):
    revision = slipped.session.history.revision
    assert slipped.do("fix 3").prompt == "fix 3 damage anna 1d6 = 4"
    assert slipped.session.history.revision == revision


def test_a_fix_is_one_step_for_undo_and_redo(slipped):
    slipped.do("fix 3 damage boris 1d6")
    assert hit_points(slipped) == [9, 16, 2]
    slipped.reopen()
    assert slipped.says("undo") == "Undone: fix 3 damage boris 1d6"
    assert hit_points(slipped) == [5, 20, 2]
    assert listed(slipped)[2] == "3  damage anna 1d6 = 4"
    slipped.do("redo")
    assert hit_points(slipped) == [9, 16, 2]
    assert listed(slipped)[2] == "3  damage boris 1d6 = 4"
    slipped.do("undo 4")
    assert hit_points(slipped) == [9, 20, 5]
    slipped.do("redo 4")
    assert hit_points(slipped) == [9, 16, 2]


def test_a_mended_story_is_mended_again(slipped):
    slipped.do("fix 2 none", "damage boris 1", "fix 3 damage boris 1d6")
    assert listed(slipped) == ["1  damage boris 1", "2  damage cleo 1d4 = 3", "3  damage boris 1d6 = 4"]
    assert hit_points(slipped) == [9, 15, 2]
    slipped.do("undo 3")
    assert len(listed(slipped)) == 3
    assert hit_points(slipped) == [5, 20, 2]


def test_the_recap_and_find_tell_the_mended_story(game):
    game.do("note the red key", "note the last key", "fix 2 note the blue key")
    recap = "\n".join(markdown_log(game.path))
    assert "red" not in recap
    assert recap.index("blue") < recap.index("last")

    def found():
        return [line.split("  ")[1] for line in game.says("find key").splitlines()]

    assert found() == ["the last key", "the blue key", "(undone) the red key"]
    game.do("undo", "damage anna 1")
    assert found() == ["the last key", "the red key", "(undone) the blue key"]
    assert len(listed(game)) == 3


def test_the_preview_says_how_the_table_will_differ(slipped):
    reading = slipped.session.preview("fix 3 damage boris 1d6").reading
    assert reading == "Anna hp 5 → 9; Boris hp 20 → 16 · was: damage anna 1d6 = 4"
    assert "stays as it is" in slipped.session.preview("fix 2 note the door is ajar").reading
    slipped.do("heal anna 1")
    assert slipped.session.preview("fix 3 none").reading.endswith("was: note the door is shut")


def test_the_preview_gives_no_new_roll_away(slipped):
    reading = slipped.session.preview("fix 3 damage boris 1d8").reading
    assert reading.startswith("Rolls 1d8 anew, which may change Anna and Boris ·")


def test_a_later_command_that_no_longer_fits_is_named(game):
    game.do("add goblin", "damage goblin 1", "note later")
    assert 'Command 2, "damage goblin 1"' in game.refuses("fix 3 none")
    assert "damage goblin 1" in game.session.preview("fix 3 none").problem


@pytest.mark.parametrize(
    "line",
    ["fix 0 none", "fix 4 none", "fix -1", "fix the door", "fix 1 undo", "fix 1 show", "fix 1 fix 2 none"],
)
def test_what_is_no_fix_is_refused(slipped, line):
    assert slipped.session.preview(line).problem == slipped.refuses(line).splitlines()[0]


def test_a_refused_line_offers_a_whole_fix(slipped):
    offers = slipped.session.do("fix 3 effect boris cursed secrte").offers
    assert offers[0] == "fix 3 effect boris cursed secret"


def test_it_reaches_back_only_so_far(slipped, monkeypatch):
    monkeypatch.setattr(mender, "REACH", 2)
    assert "reaches back 2 commands." in slipped.refuses("fix 3 none")
    assert slipped.do("fix 2 none")


@pytest.mark.parametrize("edit", [("ac = 5", "ac = 4"), ("ac = 7", "ac = 2")], ids=["a sheet", "prep alone"])
def test_it_stops_at_an_edit_of_the_file(slipped, edit):
    slipped.edit(*edit)
    slipped.do("damage boris 1")
    assert "edited" in slipped.refuses("fix 2 none")
    assert slipped.do("fix 1 none")


def test_it_stops_at_a_restart_but_not_at_a_new_comment(slipped):
    slipped.edit("ac = 5", "ac = 5  # chain")
    slipped.do("fix 3 none", "restart")
    slipped.refuses("fix 1 none")
    slipped.do("undo", "fix 1 none")
    assert hit_points(slipped) == [9, 20, 5]


def test_it_stops_at_the_steps_of_the_first_release(tmp_path):
    shutil.copytree(ROOT / "tests/fixtures/format-1", tmp_path, dirs_exist_ok=True)
    with closing(Session(tmp_path / "party.toml")) as session:
        assert session.do("note new").ok
        assert "upgraded" in text_of(session.do("fix 2 none"))
        assert session.do("fix 1 none").ok


def test_a_hurried_preview_goes_on_at_each_asking_and_enter_agrees(slipped):
    session = slipped.session
    line = "fix 3 damage boris 1d6"
    assert session.preview(line, within=0).reading.startswith("Playing 2 later commands again")
    assert session.has_more_to_foresee
    assert session.preview(line, within=0).reading.startswith("Anna hp 5 → 9; Boris hp 20 → 16")
    assert not session.has_more_to_foresee
    slipped.do(line)
    assert hit_points(slipped) == [9, 16, 2]


def test_enter_never_takes_the_new_dice_of_the_preview(game):
    game.do("add goblin", "init anna 3", "fight")
    line = "fix 2 note no roll for anna"
    assert "Rolls 1d6 anew" in game.session.preview(line).reading
    game.session._source.randint = lambda least, most: 5
    game.do(line)
    assert "Anna d6 [5]" in game.says("find anna")


@pytest.mark.parametrize(
    ("said", "offered"),
    [
        ("oops boris took 7 not 17", "fix 3 boris takes 7"),
        ("boris took 7, not 17", "fix 3 boris takes 7"),
        ("that 2 damage was boris not cleo", "fix 2 damage boris 2"),
        ("fix damage cleo 3", "fix 2 damage cleo 3"),
        ("fix boris takes 1", "fix 3 boris takes 1"),
        ("fix the door", "fix"),
        ("fix 3 delete", "fix 3 none"),
        ("fix 3 5", "fix 3 boris takes 5"),
        ("fix 3 anna not boris", "fix 3 anna takes 17"),
        ("boris takes 7 instead of 17", "fix 3 boris takes 7"),
        ("undo cleo's damage", "fix 2 none"),
        ("undo the moon", "undo"),
    ],
)
def test_a_correction_with_no_number_offers_the_fix(game, said, offered):
    game.do("boris takes 17", "damage cleo 2", "note later")
    game.refuses(said)
    assert game.session.do(said).offers[0] == offered


@pytest.mark.parametrize(
    ("said", "offered"),
    [
        ("fix 900 gp", ["fix 3 party gains 900 gp"]),
        ("fix 900 to 90", ["fix 3 party gains 90 gp"]),
        ("fix 2 gp to 20 gp", ["fix 1 cleo gets 20 gp"]),
        ("fix the 900 gp: party splits 900 gp", ["fix 3 party splits 900 gp"]),
        ("oops the 900 gp should have been split", ["fix 3 split 900 gp"]),
        ("fix boris takes 3 to boris takes 1", ["fix 4 boris takes 1"]),
        ('change "boris takes 3" to "boris takes 1"', ["fix 4 boris takes 1"]),
        ("fix boris takes 3 to 1", ["fix 4 boris takes 1"]),
        ("fix boris to cleo", ["fix 4 cleo takes 3"]),
        ("fix takes 3", ["fix 2 anna takes 3", "fix 4 boris takes 3"]),
        ("oops boris takes 4", ["fix 4 boris takes 4", "boris takes 4"]),
        ("oops boris is prone now", ["fix 1 boris is prone now", "fix", "boris is prone now"]),
        ("undo the 900 gp", ["fix 3 none", "undo"]),
        ("fix 901 gp", ["fix"]),
    ],
)
def test_words_in_place_of_the_number_offer_the_line_that_they_name(game, said, offered):
    game.do("boris takes 3", "party gains 900 gp", "anna takes 3", "cleo gets 2 gp")
    game.refuses(said)
    assert game.session.do(said).offers == offered


@pytest.mark.parametrize(
    "line", ["fix last none", "fix the last one: none", "fix #1 none", "fix 1 to none", "FIX LAST NONE"]
)
def test_the_latest_command_has_other_names(slipped, line):
    slipped.do(line)
    assert hit_points(slipped) == [5, 20, 5]


def test_it_reaches_past_a_save_and_plays_with_the_party_file_of_that_time(game):
    game.do("damage anna 2", "add pc Tansy", "gain tansy 10 gp", "save", "damage anna 1", "save")
    game.reopen()
    game.do("fix 4 damage anna 3")
    assert game.hp("Anna") == 5
    assert game["creatures"]["Tansy"]["counters"] == {"gp": 10}
    assert game.session.is_ahead


def test_a_step_of_the_log_leads_to_its_fix(game):
    game.do("damage anna 1", "damage boris 2")
    assert game.session.line_to_fix(1) == "fix 2 damage anna 1"
    assert game.session.line_to_fix(0) == ""


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("anna takes 3 should have been boris", "boris takes 3"),
        ("that 3 damage to anna should have been boris", "boris takes 3"),
        ("damage anna 3 should have been boris", "boris takes 3"),
        ("oops, it was boris who took 3, not anna", "boris takes 3"),
        ("that 3 should have been 4", "anna takes 4"),
    ],
)
def test_what_should_have_been_is_offered_as_a_fix(game, line, meant):
    game.do("anna takes 3", "wait 1 turn")
    assert game.session.do(line).offers == [f"fix 2 {meant}"]
    assert game.hp("Anna") == 6
