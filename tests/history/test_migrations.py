"""Games that the first release played. Its files under tests/fixtures are never remade."""

import json
import lzma
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import msgspec
import pytest
from msgspec.structs import replace

from tablesession.history import migrations
from tablesession.history.database import pack
from tablesession.model.prep import NOTHING_PREPARED
from tablesession.model.table import Table
from tablesession.parsing import upgrades
from tablesession.parsing.upgrades import upgrade_state
from tablesession.plain import table_json, text_of
from tablesession.refusal import Unusable
from tablesession.session import Session
from tablesession.spectator import current_table, markdown_log
from tests.game import ROOT
from tests.newer_keys import KIT, reserve

SHORT = ROOT / "tests/fixtures/format-1"

# Random play with edits, a restart, undone steps at its end, and notes under `spells`, `attacks` and `gear`.
# For each step, tables.json.xz has the table as that release stored it, and as it showed it in JSON.
LONG = ROOT / "tests/fixtures/format-1-long"
PLAYED = json.loads(lzma.decompress((LONG / "tables.json.xz").read_bytes()))
TABLES = PLAYED["tables"]
CURSOR = PLAYED["cursor"]
OLD_BYTES = (LONG / "party.tablesession").read_bytes()


@pytest.fixture
def party(tmp_path):
    shutil.copytree(LONG, tmp_path, dirs_exist_ok=True)
    return tmp_path / "party.toml"


def history_of(party):
    return party.with_suffix(".tablesession")


def run_sql(party, statement, *values):
    with closing(sqlite3.connect(history_of(party))) as db, db:
        db.execute(statement, values)


def assert_holds(now, then):
    """Later releases may show more keys than the first did."""
    if not isinstance(then, dict):
        assert now == then
        return
    for key, value in then.items():
        assert_holds(now[key], value)


def assert_is_step(table, number):
    then = TABLES[number]
    expected = msgspec.convert(upgrades.upgrade_state(then["stored"]), Table)
    assert msgspec.json.encode(replace(table, prep=NOTHING_PREPARED)) == msgspec.json.encode(expected)
    assert_holds(table_json(table), then["shown"])


def assert_undoes_and_redoes(session):
    session.history._db.execute("PRAGMA synchronous = OFF")  # only to be quick
    assert_is_step(session.table, CURSOR)
    for number in reversed(range(CURSOR)):
        assert session.do("undo").ok
        assert_is_step(session.table, number)
    assert not session.do("undo").ok
    for number in range(1, len(TABLES)):
        assert session.do("redo").ok
        assert_is_step(session.table, number)
    assert not session.do("redo").ok


@pytest.mark.parametrize("name", ["party.toml", "saved.toml"])
def test_the_short_game_opens_whole(tmp_path, name):
    shutil.copytree(SHORT, tmp_path, dirs_exist_ok=True)
    expected = json.loads((SHORT / "table.json").read_text(encoding="utf-8"))
    with closing(Session(tmp_path / name)) as session:
        assert_holds(table_json(session.table), expected)
        assert session.do("round").ok
        assert session.do("end").ok


def test_the_long_game_undoes_and_redoes_to_the_same_table_at_every_step(party):
    with closing(Session(party)) as session:
        assert session.opening.ok
        assert_undoes_and_redoes(session)


def test_undo_and_redo_hold_when_the_upgrade_reshapes_sheets(party, monkeypatch):
    def notes_to_counters(sheet):
        reshaped = {key: value for key, value in sheet.items() if key != "extra"}
        counts = dict.fromkeys(sheet.get("extra", {}), 1)
        return reshaped | {"counters": counts | sheet.get("counters", {})}

    monkeypatch.setattr(upgrades, "upgrade_sheet", notes_to_counters)
    with closing(Session(party)) as session:
        assert session.table.creatures[0].sheet.counters["gear"] == 1
        assert_undoes_and_redoes(session)


@pytest.fixture
def gear_is_counted(monkeypatch):
    reserve(monkeypatch, replace(KIT, name="gear", spellings=()))
    upgrades._as_read_today.cache_clear()
    yield
    upgrades._as_read_today.cache_clear()


def test_notes_under_a_newly_reserved_key_come_alive_at_every_step(party, gear_is_counted):
    with closing(Session(party)) as session:
        hild = session.table.creatures[0].sheet
        assert hild.counters["50' rope"] == 1
        assert "gear" not in hild.extra
        assert 'For now, "gear" is kept as a note' in text_of(session.opening)
        assert_undoes_and_redoes(session)
    with closing(Session(party)) as session:
        assert "gear" not in text_of(session.opening)


def test_a_remembered_text_that_would_now_be_refused_locks_no_game(party):
    text = party.read_text(encoding="utf-8")
    run_sql(party, "UPDATE party SET text = ?", pack(text.replace("ac = 4", 'ac = "plate"')))
    with closing(Session(party)) as session:
        assert session.opening.ok
        assert_is_step(session.table, CURSOR)


def test_the_party_that_it_saved_opens_to_the_same_table(party):
    with closing(Session(party)) as played, closing(Session(party.with_name("saved.toml"))) as saved:
        assert saved.table == played.table
        assert list(saved.table.prep.monsters) == ["Goblin", "Turnkey"]


def test_notes_that_no_key_can_read_stay_notes(party):
    with closing(Session(party)) as session:
        sheets = {creature.name: creature.sheet for creature in session.table.creatures}
    assert sheets["Wren"].extra["gear"] == {"belt": "picks", "boot": {"left": "knife"}}
    assert sheets["Turnkey"].extra["spells"] == {"level1": ["light"]}


def test_an_edit_made_before_the_upgrade_arrives_and_play_is_kept(party):
    party.write_text(party.read_text(encoding="utf-8").replace("ac = 4", "ac = 1"), encoding="utf-8")
    with closing(Session(party)) as session:
        assert session.table.creatures[0].sheet.ac == 1
        assert session.do("undo").ok
        assert_is_step(session.table, CURSOR)


def test_the_old_file_is_kept_and_named_once(party):
    with closing(Session(party)) as session:
        assert "party.tablesession.format-1" in text_of(session.opening)
    assert party.with_name("party.tablesession.format-1").read_bytes() == OLD_BYTES
    with closing(Session(party)) as session:
        assert len(session.opening.lines) == 1


def test_an_earlier_copy_is_not_overwritten(party):
    earlier = party.with_name("party.tablesession.format-1")
    earlier.write_bytes(b"last month")
    Session(party).close()
    assert earlier.read_bytes() == b"last month"
    assert party.with_name("party.tablesession.format-1.2").read_bytes() == OLD_BYTES


def test_the_log_and_the_players_view_read_an_old_game_and_leave_it_as_it_is(party):
    assert_is_step(current_table(party), CURSOR)
    log = list(markdown_log(party))
    assert history_of(party).read_bytes() == OLD_BYTES
    Session(party).close()
    assert list(markdown_log(party)) == log
    assert len(log) > CURSOR


def test_a_long_migration_shows_its_progress(party, monkeypatch, capsys):
    monkeypatch.setattr(migrations, "_PROGRESS_EVERY", 100)
    Session(party).close()
    shown = capsys.readouterr()
    assert shown.out == ""
    assert "200 of 414 steps\r" in shown.err
    assert shown.err.endswith("414 of 414 steps\n")


def test_a_damaged_old_step_costs_only_undo_beyond_it(party):
    run_sql(party, f"UPDATE steps SET changes = x'00' WHERE id = {CURSOR - 1}")
    log = list(markdown_log(party))
    with closing(Session(party)) as session:
        assert session.do("undo").ok
        assert "damaged" in text_of(session.do("undo"))
        assert session.do("redo").ok
        assert_is_step(session.table, CURSOR)
    assert list(markdown_log(party)) == log


def test_a_full_disk_leaves_the_old_game_as_it_was(party, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    files = set(party.parent.iterdir())
    monkeypatch.setattr("shutil.copyfile", full)
    with pytest.raises(Unusable, match="No space left"):
        Session(party)
    assert history_of(party).read_bytes() == OLD_BYTES
    assert set(party.parent.iterdir()) == files


# Opens a game, and dies with no tidying up just before the given call of the given function.
_KILLED = """
import os, pathlib, pkgutil, sys
from tablesession.session import Session

party, owner, name, fatal_call = sys.argv[1:]
owner = pkgutil.resolve_name(owner)
real = getattr(owner, name)
calls = []

def dying(*arguments, **options):
    calls.append(name)
    if len(calls) == int(fatal_call):
        os._exit(9)
    return real(*arguments, **options)

setattr(owner, name, dying)
Session(pathlib.Path(party))
"""


@pytest.mark.parametrize(
    "moment",
    [
        pytest.param("tablesession.history.migrations pack 200", id="among the steps"),
        pytest.param("os fsync 1", id="while the copy is made"),
        pytest.param("pathlib:Path replace 2", id="before the file is replaced"),
        pytest.param("tablesession.history.store pack 2", id="in the first write after it"),
    ],
)
def test_a_kill_during_the_migration_loses_nothing(party, moment):
    files = set(party.parent.iterdir())
    killed = subprocess.run([sys.executable, "-c", _KILLED, party, *moment.split()])
    assert killed.returncode == 9
    with closing(Session(party)) as session:
        assert_is_step(session.table, CURSOR)
        assert len(session.history.steps(0, len(TABLES))) == len(TABLES)
        assert session.do("redo").ok
        assert_is_step(session.table, CURSOR + 1)
    (copy,) = set(party.parent.iterdir()) - files
    assert copy.read_bytes() == OLD_BYTES


def test_an_older_effect_that_is_helpless_by_default_becomes_so():
    creature = {"sheet": {"name": "Orc"}, "effects": [{"name": "Asleep"}, {"name": "blessed"}]}
    [upgraded] = upgrade_state({"creatures": [creature]})["creatures"]
    assert upgraded["effects"] == [{"name": "Asleep", "helpless": True}, {"name": "blessed"}]
