"""The main screens as plain text. `REWRITE_SNAPSHOTS=1 pytest tests/ui/test_snapshots.py` rewrites them."""

import os
from pathlib import Path

import pytest

from tablesession.ui.players import PlayersApp
from tests.game import SAMPLE, Game

SNAPSHOTS = Path(__file__).with_name("snapshots")

FIVE_MORE = """
[[character]]
name = "Tansy"
hp = 6
ac = 6
dex = 15

[[character]]
name = "Brother Aldous"
hp = 14
ac = 4
wis = 16

[[character]]
name = "Pip"
hp = 4
ac = 8

[[character]]
name = "Ysolde"
hp = 22
ac = 2
str = 17

[[character]]
name = "Corvin"
hp = 9
ac = 9
int = 16
"""
PARTIES = {
    "four": ("", ["fight guardroom"]),
    "nine": (FIVE_MORE, ["add 12 goblin", "add 8 wolf hp 7 ac 7", "fight"]),
}


def screens(game, desk, size, into_the_fight):
    """Each screen of one evening, under its name."""
    table = desk(game, size)
    yield "opening", table.text
    table.type("light osric\ndamage hild 6\ntime wren dex untie vs guard = 5 2 6\n")
    yield "a race with its preview", table.type("time mab int runes vs guard")
    table.type("\n" + "\n".join(into_the_fight) + "\n")
    table.type("next\ndamage goblin 2 9\ndamage goblin 3 1\neffect hild stunned 3 rounds\n")
    assert game.effects("Hild") == ["stunned"]
    yield "a fight", table.type("attack osric goblin 1")
    yield "help", table.type("<escape>help\n")
    yield "the players' view", desk(app=PlayersApp(game.path), size=size).text


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80x24", "120x40"])
@pytest.mark.parametrize("party", PARTIES)
def test_the_main_screens(party, size, tmp_path, monkeypatch, desk):
    more, into_the_fight = PARTIES[party]
    monkeypatch.chdir(tmp_path)
    lines = []
    with Game(".", SAMPLE + more, seed=3) as game:
        for name, text in screens(game, desk, size, into_the_fight):
            lines += [f"# {name}", *map(str.rstrip, text.splitlines()), ""]
    seen = "\n".join(lines)
    snapshot = SNAPSHOTS / f"{party}-{size[0]}x{size[1]}.txt"
    if os.environ.get("REWRITE_SNAPSHOTS"):
        snapshot.write_text(seen, encoding="utf-8", newline="\n")
    assert seen == snapshot.read_text(encoding="utf-8")
