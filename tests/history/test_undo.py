from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given

from tests.game import Game
from tests.random_play import PARTIES, likely_line, parties, seeds


@given(seeds, parties)
def test_as_many_undos_restore_the_start_and_redos_the_end(seed, party):
    random = Random(seed)
    with TemporaryDirectory() as folder, Game(folder, PARTIES[party]) as game:
        tables = [repr(game.table)]
        for _ in range(30):
            if game.session.do("restart" if random.random() < 0.02 else likely_line(random, game.table)).ok:
                tables.append(repr(game.table))
        game.reopen()
        for table in reversed(tables[:-1]):
            game.do("undo")
            assert repr(game.table) == table
        game.refuses("undo")
        game.reopen()
        for table in tables[1:]:
            game.do("redo")
            assert repr(game.table) == table


@given(seeds, parties)
def test_an_undone_line_with_its_dice_plays_the_same(seed, party):
    random = Random(seed)
    with TemporaryDirectory() as folder, Game(folder, PARTIES[party]) as game:
        for _ in range(25):
            if game.session.do(likely_line(random, game.table, fighting=0.3)).ok:
                played = game.table
                game.do("undo")
                game.do(game.session.recall.lines[-1])
                assert game.table == played


def test_several_are_undone_and_redone_at_once(game):
    game.do("damage anna 1", "damage anna 2", "damage anna 1d4 = 3")
    assert game.says("undo 2") == "Undone: damage anna 1d4 = 3; damage anna 2"
    assert game.hp("Anna") == 8
    assert game.session.recall.lines[-2:] == ["damage anna 1d4 = 3", "damage anna 2"]
    game.do("redo 2")
    assert game.hp("Anna") == 3
    game.do("undo the last 3 commands")
    assert game.hp("Anna") == 9


def test_a_count_beyond_the_history_is_refused_and_offers_what_there_is(game):
    game.do("damage anna 1", "damage anna 2")
    assert game.session.do("undo 3").offers == ["undo 2"]
    for line in ("undo 3", "undo 0", "undo -1", "undo anna", "undo 1 2", "redo 1"):
        game.refuses(line)
    game.do("undo")
    assert game.session.preview("redo 2").offers == ["redo 1"]


def test_undone_commands_are_still_found_and_marked(game):
    game.do("note key one", "note key two", "note key three", "undo 2")
    assert game.says("find key").count("(undone)") == 2
    game.do("note key four")
    game.reopen()
    found = [line.split("  ")[1] for line in game.says("find key").splitlines()]
    assert found == ["(undone) key three", "key four", "(undone) key two", "key one"]
    game.refuses("redo")


def test_a_restart_after_a_journey_is_undone_and_redone(game):
    game.do("travel 1 day")
    travelled = game.table
    game.do("restart", "undo")
    assert game.table == travelled
    game.do("undo 1", "redo 2")
    assert game.table.elapsed == 0


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("undo twice", 2),
        ("undo the last three commands", 3),
        ("undo 2 steps", 2),
        ("undo that please", 1),
        ("rewind 2", 2),
    ],
)
def test_a_count_is_read_as_it_is_spoken(game, line, count):
    game.do(*["damage anna 1"] * 4, line)
    assert game.hp("Anna") == 5 + count


@pytest.mark.parametrize(
    "line", ["undo vs", "undo half", "undo vs 3", "undo anna", "undo 1 turn", "undo all"]
)
def test_words_that_are_no_count_undo_nothing(game, line):
    game.do("damage anna 1")
    assert "undo" in game.refuses(line)
