import sqlite3
from contextlib import closing

import pytest

from tablesession.spectator import markdown_log

HOUR = 3600


def change(game, statement, *values):
    with closing(sqlite3.connect(game.session.history.path)) as db, db:
        db.execute(statement, values)


def play(game, *script):
    """A number is a break of so many hours."""
    for each in script:
        if isinstance(each, str):
            game.do(each)
        else:
            change(game, "UPDATE steps SET played_at = played_at - ?", each * HOUR)


def outline(game, **options):
    lines = [line.strip() for line in markdown_log(game.path, **options)]
    told = [
        line.partition(",")[0].rpartition(" ")[2] for line in lines if "Evening" in line or "Note" in line
    ]
    return " ".join(told)


@pytest.mark.parametrize(
    ("script", "whole", "last"),
    [
        (["note a", 5.9, "note b"], "1 a b", "1 a b"),
        (["note a", 6.1, "note b", 5, "note c", 99, "note d"], "1 a 2 b c 3 d", "3 d"),
        (["note a", 99, "note b", 12, "fix 1 note c"], "1 a 2 c", "2 c"),
        (["note a", 12, "fix 1 note b", 99, "note c"], "1 b 2 c", "2 c"),
        (["note a", 99, "note b", "undo"], "1 a", "1 a"),
    ],
)
def test_a_break_of_six_hours_starts_an_evening(game, script, whole, last):
    play(game, *script)
    assert outline(game) == whole
    assert outline(game, last=True) == last


def test_a_missing_step_is_told_of_and_neither_makes_nor_hides_a_break(game):
    play(game, "note a", "note lost", "note b", "note lost", 99, "note c")
    change(game, "DELETE FROM steps WHERE line = 'note lost'")
    assert outline(game) == "1 a b 2 c"
    assert "\n".join(markdown_log(game.path)).count("1 step could not be read") == 2
