"""Moving whole batches must give the very game that looking at every step gives."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from tablesession.history.copies import copies_of
from tablesession.history.soundness import is_sound
from tablesession.recovery import recover
from tests.recovery.test_recover import PAGE, forget_the_table, history, without_copies, zeroed


def play(game, random, count):
    for _ in range(count):
        note = f"note {random.randbytes(random.choice([5, 300])).hex()}"
        rare = random.choice(["undo 2", "undo 9", "redo", "fix 7 gain anna 3 gp", "fix 2 none"])
        game.session.do(random.choice([note, note, note, "gain anna 1d6 xp", "wait 1 round", rare]))


def hurt(whole, random):
    at = random.randrange(len(whole))
    garbled = whole[:at] + random.randbytes(9) + whole[at + 9 :]
    return random.choice([whole[:at], garbled, zeroed(whole, at // PAGE), zeroed(whole, 0), b""])


def recovered(game, data):
    history(game).write_bytes(data)
    told = [line for line in recover(game.path) if "untouched" not in line]
    assert is_sound(history(game))
    with closing(sqlite3.connect(history(game))) as db:
        queries = ["id, line, log, changes, dice, edition FROM steps", "* FROM game", "* FROM set_aside"]
        return told, [set(db.execute(f"SELECT {query}")) for query in queries]


@pytest.mark.parametrize("seed", range(6))
def test_the_size_of_a_batch_changes_nothing(game, monkeypatch, seed):
    random = Random(seed)
    play(game, random, 70)
    game.reopen()
    play(game, random, random.choice([0, 5, 50]))
    game.close()
    if seed % 3 == 1:
        forget_the_table(game)
    if seed % 6 in (2, 4):
        without_copies(game)
    whole = history(game).read_bytes()
    for _ in range(6):
        data = hurt(whole, random)
        monkeypatch.setattr("tablesession.history.step_rows._BATCH", 10_000)
        step_by_step = recovered(game, data)
        monkeypatch.setattr("tablesession.history.step_rows._BATCH", 4)
        assert recovered(game, data) == step_by_step


def test_damage_that_the_copy_shares_is_still_found(game, monkeypatch):
    monkeypatch.setattr("tablesession.history.step_rows._BATCH", 2)
    game.do(*(f"note number {number}" for number in range(9)))
    game.close()
    (copy,) = copies_of(history(game))
    for path in (copy, history(game)):
        path.write_bytes(path.read_bytes().replace(b'"number 4"', b'"number 7"'))
    assert "Not kept: the log of 1 step." in recover(game.path)
