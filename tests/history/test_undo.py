from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given
from msgspec import json

from tests.game import Game
from tests.random_play import PARTIES, likely_line, parties, seeds


@given(seeds, parties)
def test_as_many_undos_restore_the_start_and_redos_the_end(seed, party):
    random = Random(seed)
    with TemporaryDirectory() as folder, Game(folder, PARTIES[party]) as game:
        tables = [json.encode(game.table)]
        for _ in range(30):
            if game.session.do("restart" if random.random() < 0.02 else likely_line(random, game.table)).ok:
                tables.append(json.encode(game.table))
        game.reopen()
        for table in reversed(tables[:-1]):
            game.do("undo")
            assert json.encode(game.table) == table
        game.refuses("undo")
        game.reopen()
        for table in tables[1:]:
            game.do("redo")
            assert json.encode(game.table) == table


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
