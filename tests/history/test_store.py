"""The history under every kind of trouble."""

import json
import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import PureWindowsPath
from random import Random

import pytest

from tablesession.history.database import make_durable, uri_of
from tablesession.history.lock import sole_writer
from tablesession.plain import table_json
from tablesession.refusal import Unusable
from tablesession.session import Session
from tests.game import TABLESESSION

posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX limits and signals")


def test_a_second_writer_is_refused_and_closing_leaves_two_files(game):
    with pytest.raises(Unusable, match="open in another"):
        Session(game.path)
    game.do("damage anna 1")
    game.close()
    assert sorted(path.name for path in game.path.parent.iterdir()) == ["party.tablesession", "party.toml"]


def _newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 3")


def _foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")


def _flipped(path):
    data = bytearray(path.read_bytes())
    data[2 * 4096 - 40] ^= 1  # within the table as it stands
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("harm", "told"),
    [
        (_newer, "newer"),
        (lambda path: path.write_bytes(b""), "empty.*tablesession recover"),
        (_foreign, "damaged"),
        (_flipped, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: path.write_bytes(b"not a database at all" * 50), "damaged"),
        (lambda path: path.write_bytes(b"x"), "damaged"),
    ],
)
def test_a_history_that_cannot_be_used_is_named_and_untouched(game, harm, told):
    game.do("damage anna 1")
    game.close()
    history = game.path.with_suffix(".tablesession")
    harm(history)
    before = history.read_bytes()
    with pytest.raises(Unusable, match=f"party.tablesession .*{told}"):
        Session(game.path)
    assert history.read_bytes() == before


def test_a_read_only_folder_is_refused(game, monkeypatch):
    def denied(*_, **__):
        raise PermissionError(13, "Permission denied")

    game.close()
    monkeypatch.setattr("pathlib.Path.touch", denied)  # root is never denied, and CI may be root
    with pytest.raises(Unusable, match="read-only"):
        Session(game.path)


@posix_only
def test_what_a_full_disk_could_not_take_is_not_shown_as_done(game):
    import resource

    game.close()
    random, limit = Random(0), game.path.with_suffix(".tablesession").stat().st_size + 8192
    done = subprocess.run(
        [*TABLESESSION, "run", game.path, "--json"],
        input="".join(f"gain anna 1 xp\nnote {random.randbytes(700).hex()}\n" for _ in range(30)),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
        capture_output=True,
        text=True,
    )
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 1 and all("disk is full" in r["text"] for r in replies if not r["ok"])
    game.reopen()
    assert game["creatures"]["Anna"]["counters"]["xp"] == sum(reply["ok"] for reply in replies[::2])
    assert table_json(game.table) == replies[-1]["table"]


@posix_only
def test_killed_at_random_moments_it_loses_nothing_that_it_answered(game):
    from scripts.kills import kill_repeatedly

    game.close()
    before = game.path.read_bytes()
    assert kill_repeatedly(game.path, "anna", times=12, seed=1) > 0
    assert game.path.read_bytes() == before


def test_play_goes_on_once_a_full_disk_has_room_again(game):
    note, database = f"note {Random(0).randbytes(990).hex()}", game.session.history._db
    database.execute("PRAGMA max_page_count = 1")  # no more pages than it has
    assert "Not done" in (told := game.refuses(note)) and "disk is full" in told
    database.execute("PRAGMA max_page_count = 1000")
    assert game.do(note) and "note" in game.says("undo")


def test_a_history_that_another_program_changed_is_not_written_over(game):
    game.do("damage anna 1")
    with closing(sqlite3.connect(game.session.history.path)) as db, db:
        db.execute("UPDATE game SET revision = revision + 1")
    for line in ("damage anna 2", "undo", "restart"):
        assert "changed by another program" in game.refuses(line)
    game.reopen()
    assert game.hp("Anna") == 8
    assert [step.line for step in game.session.history.steps(1, 9)] == ["damage anna 1"]


@pytest.mark.parametrize("fault", [TypeError, KeyError, sqlite3.ProgrammingError])
def test_a_fault_of_our_own_is_not_called_damage(game, monkeypatch, fault):
    def faulty(*_, **__):
        raise fault

    game.do("damage anna 1")
    monkeypatch.setattr("tablesession.history.table_changes.applied", faulty)
    with pytest.raises(fault):
        game.session.do("undo")


@pytest.mark.parametrize("harm", ["DELETE FROM game", "UPDATE game SET state = 7", "DROP TABLE party"])
def test_a_missing_or_mistyped_row_is_damage(game, harm):
    game.close()
    with closing(sqlite3.connect(game.session.history.path)) as db, db:
        db.execute(harm)
    with pytest.raises(Unusable, match="damaged"):
        Session(game.path)


def test_a_step_keeps_the_selection_that_it_was_played_with(game):
    game.do("damage 1", selected="Boris")
    game.do("damage anna 1")
    with closing(sqlite3.connect(game.session.history.path)) as db:
        rows = db.execute("SELECT selected FROM steps WHERE id > 0 ORDER BY id").fetchall()
    assert rows == [(game.creature("Boris").id,), (None,)]


@posix_only
@pytest.mark.parametrize("harm", ["deleted", "replaced", "emptied"])
def test_a_history_taken_away_while_open_leaves_save_working(game, harm):
    game.do("damage anna 1")
    stored = game.session.history.path
    data = stored.read_bytes()
    if harm == "emptied":
        stored.write_bytes(b"")
    else:
        stored.unlink()
    if harm == "replaced":
        stored.write_bytes(data)
    assert "`save`" in game.refuses("damage anna 2")
    game.do("save")
    assert '"8/9"' in game.path.read_text()


def test_a_first_start_that_is_cut_off_leaves_no_history(game, monkeypatch):
    def cut_off(_):
        raise KeyboardInterrupt

    other = game.path.with_name("other.toml")
    other.write_bytes(game.path.read_bytes())
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("os.fsync", cut_off)
        Session(other)
    assert "new game" in game.reopen("other.toml")


def test_writes_wait_for_the_disk(game, monkeypatch):
    monkeypatch.setattr("tablesession.history.database.make_durable", make_durable)
    game.reopen()
    database = game.session.history._db
    assert database.execute("PRAGMA synchronous").fetchone() == (3,)
    assert database.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\nas\games\a b.tablesession", "file:////nas/games/a%20b.tablesession"),
        (r"C:\50%?#.tablesession", "file:///C:/50%25%3F%23.tablesession"),
    ],
)
def test_a_windows_path_names_no_host(path, uri):
    assert uri_of(PureWindowsPath(path)) == uri


@posix_only
def test_a_lock_on_a_file_that_its_last_holder_unlinked_is_taken_again(tmp_path, monkeypatch):
    stored = tmp_path / "party.tablesession"
    connect = sqlite3.connect

    def as_the_holder_leaves(path, **how):
        monkeypatch.setattr(sqlite3, "connect", connect)
        lock = connect(path, **how)
        path.unlink()
        return lock

    monkeypatch.setattr(sqlite3, "connect", as_the_holder_leaves)
    with sole_writer(stored), pytest.raises(Unusable, match="open in another"), sole_writer(stored):
        pass
