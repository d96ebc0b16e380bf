"""The table beside its party file: prep, what is remembered of the file, and a later release's reading."""

import sqlite3
import zlib
from contextlib import closing

import pytest
from msgspec.structs import replace

from tablesession.history.known_file import KnownFile
from tablesession.partyfile import read
from tablesession.session import campaign
from tests.newer_keys import DEFENCE, reserve


def test_prep_is_in_no_stored_state_or_step(game):
    game.do("damage anna 1")
    game.path.write_text(game.path.read_text().replace("Goblin", "Kobold"))
    game.do("restart")
    with closing(sqlite3.connect(game.session.history.path)) as db:
        blobs = db.execute("SELECT state FROM game UNION ALL SELECT changes FROM steps").fetchall()
    stored = b"".join(zlib.decompress(blob) for (blob,) in blobs)
    assert b"Anna" in stored
    assert b"Goblin" not in stored
    assert b"Kobold" not in stored


def test_an_edit_of_prep_alone_is_told_but_is_no_step(game):
    game.do("damage anna 1", "damage anna 2", "undo")
    assert "7 → 2" in game.edit("ac = 7", "ac = 2")
    assert "7 → 2" not in game.reopen()
    assert "damage anna 2" in game.says("redo")
    game.do("add goblin")
    assert game.creature("Goblin").sheet.ac == 2


def test_undo_takes_back_an_edit_but_not_its_prep(game):
    game.edit("[[monster]]", "ac = 1\n[[monster]]\nname = 'Rat'\nhp = 2\n[[monster]]")
    assert game.creature("Cleo").sheet.ac == 1
    game.do("undo", "add rat")
    assert game.creature("Cleo").sheet.ac is None
    assert game.hp("Rat") == 2


def test_only_a_changed_text_is_parsed(game, monkeypatch):
    parsed = []
    real = read.read_party

    def noting(text, file):
        parsed.append(text)
        return real(text, file)

    monkeypatch.setattr(read, "read_party", noting)
    game.reopen()
    assert parsed == []
    game.edit("ac = 5", "ac = 4")
    assert parsed == [game.path.read_text()]


def test_with_a_broken_file_the_prep_is_as_last_read(game):
    assert "not taken in" in game.edit("ac = 7", "ac = ")
    game.do("add goblin")
    assert game.creature("Goblin").sheet.ac == 7


def test_a_hint_is_given_once_for_a_version_of_the_file(game):
    assert "Did you mean" in game.edit("morale = 7", "moralle = 7")
    assert "Did you mean" not in game.reopen()


@pytest.fixture
def next_release(monkeypatch):
    """Call it to go on in a release that reserves `defence`, and reads it as it does `dv`."""

    def upgrade():
        reserve(monkeypatch, DEFENCE)
        monkeypatch.setattr(campaign, "READER", "the next release")

    return upgrade


def test_a_note_comes_alive_in_the_release_that_can_read_it(new_game, next_release):
    game = new_game("[Dara]\nhp = 3\ndefence = 2\n[Edda]\nhp = 3\ndefence = 2")
    game.do("set edda defence 5", "set anna defence 1")
    next_release()
    assert "Dara: defence now in play" in game.reopen()
    sheets = [game.creature(name).sheet for name in ("Anna", "Dara", "Edda")]
    assert [sheet.dv for sheet in sheets] == [1, 2, 5]
    assert [sheet.extra for sheet in sheets] == [{}, {}, {}]
    assert "defence" not in game.reopen()


def test_a_note_that_it_cannot_read_stays_and_is_pointed_out_once(new_game, next_release):
    game = new_game("[Dara]\nhp = 3\ndefence = 'poor'")
    game.do("set anna defence uncanny")
    next_release()
    assert game.reopen().count("is kept as a note") == 2
    assert game.creature("Dara").sheet.extra == {"defence": "poor"}
    assert game.creature("Anna").sheet.extra == {"defence": "uncanny"}
    assert "defence" not in game.reopen()
    assert "set anna defence" in game.says("undo")


def test_play_is_not_ahead_after_a_save_that_changes_no_text(game):
    game.do("wait 1 turn", "save")
    history = game.session.history
    text, reading = history.party_file()
    history.remember(game.table, KnownFile(text, replace(reading, play=None)))
    game.reopen()
    assert game.session.is_ahead
    game.do("save")
    assert game.path.read_text() == text
    assert not game.session.is_ahead
