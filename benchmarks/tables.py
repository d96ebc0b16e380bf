"""The games that are timed: a usual table, ten times that, and one at the stated limits."""

import sqlite3
from contextlib import closing
from itertools import cycle, islice, product
from pathlib import Path
from typing import NamedTuple

from benchmarks.trials import play
from tablesession.history.copies import copies_of
from tablesession.model.table import MOST_CREATURES
from tablesession.partyfile.toml_text import LARGEST_FILE
from tablesession.paths import history_path
from tablesession.session import Session

SAMPLE = (Path(__file__).parent.parent / "src/tablesession/samples/sample_party.toml").read_text("utf-8")
_STEPS_AN_EVENING = 200
_WEEK = 7 * 24 * 60 * 60
_IN_THE_SAMPLE = 4  # characters
_ROOM_TO_SAVE = 250_000  # bytes that the foes take up in a saved file

# Twenty commands that leave the table much as they found it, so that any number of them can be played.
EVENING = """check hild str+dex difficult; time wren dex untie the knot vs jailer; wait 2t through;
    note The prisoner says that the ferryman has the key; add 4 goblin; fight; next; attack hild g1;
    damage g1 1d8; next; effect g2 stunned 3r; damage hild 3; round; next; morale goblins; end; remove foes;
    heal hild 3; gain party 20 xp; rest 1t through""".split(";")

_CHARACTER = """
[[character]]
name = "{name}"
level = 2
hp = 11
ac = 6
str = 12
dex = 13
con = 10
int = 9
wis = 11
cha = 8
damage = "1d6"
saves = {{ poison = 13, spells = 15 }}
counters = {{ rations = 30, xp = 2000 }}
"""
_PREP = """
[[monster]]
name = "{name} Beast"
hd = "2+1"
ac = 6
damage = "1d8"

[[encounter]]
name = "{name} Lair"
monsters = ["2 goblin", "{name} Beast"]

[[room]]
name = "{name} Hall"
notes = "{notes}"
"""
_NOTES = "Water drips from a cracked vault on to a floor of worn flags. " * 10
_CELLAR = '\n[[room]]\nname = "Cellar"\nnotes = "Barrels."\ntreasure = "12 gp, a key"\n'


class Size(NamedTuple):
    title: str
    characters: int
    foes: int
    prepared: int  # monsters, and as many encounters and rooms
    steps: int  # in the history


USUAL = Size("Usual", 9, 20, 10, 1_000)
TENFOLD = Size("Ten times", 90, 200, 100, 10_000)
AT_THE_LIMITS = Size("At the limits", 90, MOST_CREATURES - 100, 900, 100_000)
SIZES = (USUAL, TENFOLD, AT_THE_LIMITS)


def _names(count):
    syllables = ("ba", "ke", "lo", "mu", "ni", "pa", "ru", "se", "ti", "vo", "zu")
    return ["".join(parts).title() for parts in islice(product(syllables, repeat=3), count)]


def party_text(size):
    characters = [_CHARACTER.format(name=f"{name}n") for name in _names(size.characters - _IN_THE_SAMPLE)]
    prep = [_PREP.format(name=name, notes=_NOTES) for name in _names(size.prepared)]
    text = "".join([SAMPLE, *characters, _CELLAR, *prep])
    assert len(text) + _ROOM_TO_SAVE < LARGEST_FILE
    return text


def new_party(folder, name, text=SAMPLE):
    party = Path(folder, f"{name}.toml")
    party.write_text(text, encoding="utf-8")
    return party


def played(party, lines):
    with closing(Session(party, seed=1)) as session:
        play(session, lines)
    return party


def fight_of(foes):
    """Every foe has a go of its own, which is the longest order that they can make."""
    yield f"add {foes} goblin"
    numbers = iter(range(1, foes + 1))
    yield "fight"
    while some := list(islice(numbers, 100)):
        yield "init " + " ".join(f"g{number} {number}" for number in some)


def in_a_fight(folder, size):
    party = new_party(folder, f"fight of {size.foes}", party_text(size))
    return played(party, fight_of(size.foes))


def long_game(folder, steps):
    """Two evenings are played. The second is then copied row by row, as playing them all takes minutes."""
    party = played(new_party(folder, f"game of {steps}"), islice(cycle(EVENING), 2 * len(EVENING)))
    with closing(sqlite3.connect(history_path(party))) as db, db:
        evening = db.execute("SELECT * FROM steps WHERE id > ? ORDER BY id", [len(EVENING)]).fetchall()
        numbers = range(2 * len(EVENING) + 1, steps + 1)
        copies = [(number, *row[1:]) for number, row in zip(numbers, cycle(evening))]
        places = ", ".join("?" * len(evening[0]))
        db.executemany(f"INSERT INTO steps VALUES ({places})", copies)
        weeks_ago = f"({steps} - id) / {_STEPS_AN_EVENING}"
        db.execute(f"UPDATE steps SET played_at = played_at - {_WEEK} * ({weeks_ago})")
        for row in ("game", "spare_game"):
            db.execute(f"UPDATE {row} SET cursor = ?, revision = ?", [steps, steps + 1])
    for copy in copies_of(history_path(party)):  # so that the next closing takes a whole one
        copy.unlink()
    return party
