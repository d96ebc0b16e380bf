from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given
from msgspec import json

from tablesession.commands.completion import completions
from tablesession.plain import json_of
from tests.game import Game
from tests.random_play import PARTIES, likely_line, parties, seeds, wild_line


@given(seeds, parties)
def test_no_line_crashes_and_the_preview_agrees_with_what_happens(seed, party):
    random = Random(seed)
    with TemporaryDirectory() as folder, Game(folder, PARTIES[party]) as game:
        for _ in range(40):
            line, before = random.choice([wild_line, wild_line, likely_line])(random, game.table), game.table
            selected = random.choice([None, *before.by_id])
            start, _ = completions(line, game.session.context(selected))
            seen = game.session.preview(line, selected)
            assert game.table is before and 0 <= start <= len(line)
            reply = game.session.do(line, selected)
            json.encode(json_of(reply, game.table))
            assert reply.ok or game.table is before
            # Only whether typed faces are used up, or a wait's length, can hang on a roll.
            if "=" not in line and "total" not in line and not line.startswith(("w", "re")):
                assert reply.ok == (not seen.problem), line
