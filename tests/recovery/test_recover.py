"""A game is hurt in every way, and brought back."""

import shutil
import sqlite3
from contextlib import closing, suppress
from random import Random

import pytest

from tablesession.history.copies import copies_of
from tablesession.history.soundness import is_sound
from tablesession.plain import table_json, text_of
from tablesession.recovery import recover
from tablesession.refusal import Unusable
from tablesession.session import Session
from tablesession.spectator import markdown_log
from tests.game import ROOT

PAGE = 4096


def history(game):
    return game.path.with_suffix(".tablesession")


def zeroed(data, page):
    return data[: page * PAGE] + bytes(PAGE) + data[(page + 1) * PAGE :]


def play_an_evening(game, seed):
    random = Random(seed)
    for number in range(6):
        game.do("gain anna 10 xp", f"note evening {seed} note {number} {random.randbytes(500).hex()}")
    game.do("damage boris 1", "wait 1 turn", "damage cleo 1", "undo", "gain anna 1 gp")


def forget_the_table(game):
    with closing(sqlite3.connect(history(game))) as db, db:
        db.execute("DELETE FROM game")
        db.execute("DELETE FROM spare_game")


@pytest.fixture
def played(game):
    """Two evenings, with a copy of the first, and a last command that was undone."""
    play_an_evening(game, 1)
    game.copied = game.table
    game.reopen()
    play_an_evening(game, 2)
    game.do("damage anna 3", "undo")
    game.last = game.table
    game.close()
    return game


def without_copies(game):
    for copy in copies_of(history(game)):
        copy.unlink()


@pytest.mark.parametrize("has_a_copy", [True, False])
def test_any_one_page_zeroed_is_recovered_to_the_last_table(played, has_a_copy):
    whole = history(played).read_bytes()
    log = list(markdown_log(played.path))
    for page in range(len(whole) // PAGE):
        if not has_a_copy:
            without_copies(played)
        hurt = zeroed(whole, page)
        history(played).write_bytes(hurt)
        told = "\n".join(recover(played.path))
        assert is_sound(history(played))
        if hurt != whole:
            aside = played.path.with_name(told.split("untouched, as ")[1].split(".\n")[0])
            assert aside.read_bytes() == hurt
        assert list(markdown_log(played.path)) == log or "Not kept: the log" in told
        played.reopen()
        assert played.table == played.last, (page, told)
        while played.session.do("undo").ok:
            assert played.hp("Anna") == 9
        played.do("damage anna 1")
        played.close()


def test_a_history_cut_anywhere_comes_back_to_the_last_table_or_the_copy(played):
    whole = history(played).read_bytes()
    for size in [0, 1, 100, *range(PAGE, len(whole), 3000)]:
        history(played).write_bytes(whole[:size])
        with pytest.raises(Unusable, match="tablesession recover"):
            Session(played.path)
        told = "\n".join(recover(played.path))
        played.reopen()
        played.close()
        if size >= 2 * PAGE:
            assert played.table == played.last
        else:
            assert played.table == played.copied
            assert "Not kept: anything played after that copy" in told


def test_a_deleted_history_comes_back_from_its_copy(played):
    history(played).unlink()
    assert "Not kept: anything played after that copy" in "\n".join(recover(played.path))
    played.reopen()
    assert played.table == played.copied and played.do("undo")


def test_opening_without_the_history_tells_of_the_copy_which_can_still_be_had(played):
    history(played).unlink()
    assert "tablesession recover" in played.reopen()
    played.close()
    recover(played.path)
    played.reopen()
    assert played.table == played.copied


def test_a_lost_table_is_played_on_from_the_copy(game):
    play_an_evening(game, 1)
    game.reopen()
    game.do("undo 3", "damage anna 2", "gain anna 5 xp", "fix 2 damage anna 4", "wait 2 turns")
    last = game.table
    game.close()
    forget_the_table(game)
    assert "steps after it" in "\n".join(recover(game.path))
    game.reopen()
    assert game.table == last


def test_with_no_table_and_no_copy_the_party_file_is_used_and_the_log_is_kept(played):
    without_copies(played)
    forget_the_table(played)
    assert "Not kept: anything played since" in "\n".join(recover(played.path))
    played.reopen()
    assert played.hp("Boris") == 20
    assert "evening 2 note 3" in played.says("find evening")
    assert "damaged" in played.refuses("undo")


def test_a_sound_game_is_left_alone(played):
    before = {path: path.read_bytes() for path in played.path.parent.iterdir()}
    assert "nothing was changed" in recover(played.path)[0]
    assert {path: path.read_bytes() for path in played.path.parent.iterdir()} == before


@pytest.mark.parametrize("history_too", [False, True])
def test_a_deleted_party_file_is_written_again(new_game, history_too):
    game = new_game("# Fridays at the mill\n")
    game.do("damage anna 2")
    game.close()
    text = game.path.read_text()
    game.path.unlink()
    with pytest.raises(Unusable, match=r"is missing.*tablesession recover"):
        Session(game.path)
    if history_too:
        history(game).unlink()
    recover(game.path)
    game.reopen()
    assert game.path.read_text() == text and game.hp("Anna") == 7


def test_an_open_game_is_not_recovered(game):
    with pytest.raises(Unusable, match="open in another"):
        recover(game.path)


def test_one_bad_old_page_costs_the_log_only_its_steps(played):
    whole = history(played).read_bytes()
    history(played).write_bytes(zeroed(whole, whole.index(b"note evening 1 note 3") // PAGE))
    played.reopen()
    played.do("damage anna 1")
    for told in (played.says("find evening"), "\n".join(markdown_log(played.path))):
        assert "evening 1 note 3" not in told
        assert "evening 1 note 0" in told and "evening 2 note 5" in told
        assert "could not be read" in told and "tablesession recover" in told


def test_a_history_of_format_1_is_recovered(tmp_path):
    fixture = ROOT / "tests/fixtures/format-1"
    whole = (fixture / "party.tablesession").read_bytes()
    tables = []
    for page in [None, *range(len(whole) // PAGE)]:
        party = shutil.copytree(fixture, tmp_path / str(page)) / "party.toml"
        if page is not None:
            party.with_suffix(".tablesession").write_bytes(zeroed(whole, page))
        told = "\n".join(recover(party))
        with closing(Session(party)) as session:
            assert session.opening.ok, text_of(session.opening)
            tables.append(table_json(session.table))
        held_the_table = page == 1
        assert ("as it is in the party file" in told) if held_the_table else (tables[-1] == tables[0])


def test_random_garbling_ends_in_a_game_that_opens(played):
    whole = history(played).read_bytes()
    for seed in range(15):
        random = Random(seed)
        hurt = bytearray(whole)
        for _ in range(random.choice([1, 5, 40])):
            at = random.randrange(100, len(whole) - 20)
            hurt[at : at + 20] = random.randbytes(20)
        history(played).write_bytes(hurt)
        with suppress(Unusable):
            list(markdown_log(played.path))
        recover(played.path)
        assert is_sound(history(played))
        played.reopen()
        played.do("find evening", "note on we go")
        played.close()
