from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from tests.desk import Desk
from tests.game import Game
from tests.random_play import PARTIES, likely_line, parties, seeds, wild_line

_KEYS = "tab tab shift+tab up down left right escape f1 ctrl+p pageup pagedown space ctrl+z ctrl+y home"
_LEAVES_THE_SCREEN = ("quit", "q", "edit")


def random_line(random, table):
    lines = [wild_line(random, table), likely_line(random, table), "add 3 ally 山田太郎 hp 4"]
    return random.choices(lines, [4, 6, 1])[0]


@settings(max_examples=settings().max_examples // 8)
@given(seeds, parties, st.integers(80, 210), st.integers(24, 62))
def test_no_keys_crash_the_screen_or_bend_its_borders(seed, party, width, height):
    random = Random(seed)
    with (
        TemporaryDirectory() as folder,
        Game(folder, PARTIES[party]) as game,
        Desk(game, (width, height)) as desk,
    ):
        for _ in range(20):
            line = random_line(random, game.table)
            if random.random() < 0.6 and line.partition(" ")[0] not in _LEAVES_THE_SCREEN:
                desk.type("<end><ctrl+u>")
                shown = desk.paste(line + random.choice(["\n", "\n", ""]))
            else:
                shown = desk.type(f"<{random.choice(_KEYS.split())}>")
            assert [cell_len(row) for row in shown.split("\n")] == [width] * height
            assert not set(shown) & set("\x00\x1b\u202e")
