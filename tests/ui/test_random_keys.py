from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st
from tablesession.ui.screen import Screen

from tablesession.ui.play.router import Router
from tablesession.ui.rows import width_of
from tests.game import Game
from tests.random_play import PARTIES, likely_line, parties, seeds, wild_line

_KEYS = "tab tab shift+tab up down left right escape f1 ctrl+p pageup pagedown space ctrl+z ctrl+y home 3 ?"


@given(seeds, parties, st.integers(80, 210), st.integers(24, 62))
def test_no_keys_crash_the_screen_or_bend_its_borders(seed, party, width, height):
    random = Random(seed)
    with TemporaryDirectory() as folder, Game(folder, PARTIES[party]) as game:
        router = Router(game.session, lambda _: game.session.opening)
        screen = Screen(router, "party")
        for _ in range(25):
            if random.random() < 0.6:
                router.prompt.set("")
                lines = [
                    wild_line(random, game.table),
                    likely_line(random, game.table),
                    "add 3 ally 山田太郎 hp 4",
                ]
                router.paste(random.choices(lines, [4, 6, 1])[0] + random.choice(["\n", "\n", ""]))
            else:
                key = random.choice(_KEYS.split())
                router.press(key, {"space": " "}.get(key, key if len(key) == 1 else None))
            rows = screen.draw(width, height)
            assert len(rows) == height
            assert {width_of(row) for row in rows[:-3]} == {width}
            assert all(width_of(row) <= width for row in rows[-3:])
            assert not any(c in span.text for row in rows for span in row for c in "\x00\x1b\n\u202e")
