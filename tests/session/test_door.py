import subprocess
import sys


def test_a_refused_line_leaves_the_dice_to_come_as_they_were(new_game):
    steady = new_game()
    slipping = new_game()
    database = slipping.session.history._db
    database.execute("PRAGMA query_only = ON")
    assert "Not done" in slipping.refuses("roll 9d100")
    database.execute("PRAGMA query_only = OFF")
    assert slipping.says("roll 9d100") == steady.says("roll 9d100")


def test_a_preview_leaves_the_dice_to_come_as_they_were(new_game):
    steady = new_game()
    looking = new_game()
    assert not looking.session.preview("roll 9d100").problem
    assert looking.says("roll 9d100") == steady.says("roll 9d100")


def test_undo_and_redo_name_their_step_or_say_that_there_is_none(game):
    assert game.refuses("undo") == "There is nothing to undo."
    game.do("damage anna 1d4 = 3")
    assert game.session.preview("undo").reading == "Undo: damage anna 1d4 = 3"
    assert game.session.preview("redo").problem == "There is nothing to redo."
    game.do("undo")
    assert game.session.preview("redo").reading == "Redo: damage anna 1d4 = 3"


_OPEN = """
import pathlib, sys
from tablesession.session import Session
Session(pathlib.Path(sys.argv[1])).close()
print(*sys.modules)
"""


def test_going_on_with_a_game_imports_only_what_it_needs(game):
    game.close()
    imported = subprocess.check_output([sys.executable, "-c", _OPEN, game.path], text=True).split()
    late = ["history.migrations", "session.fix", "partyfile.write", "partyfile.read", "partyfile.merge"]
    assert [name for name in late if f"tablesession.{name}" in imported] == []


def test_a_saved_game_knows_that_it_is_saved_without_reading_its_file(game):
    game.do("damage anna 1", "save")
    game.close()
    script = (
        "import sys, pathlib; from tablesession.session import Session; "
        "print(Session(pathlib.Path(sys.argv[1])).is_ahead, "
        "'tablesession.partyfile.play_keys' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", script, game.path], text=True)
    assert said.split() == ["False", "False"]
