"""A game to test against, played through the same door as the app's."""

import sys
from fractions import Fraction
from pathlib import Path
from random import Random

from tablesession.commands.context import Context
from tablesession.commands.interpreter import Attempt
from tablesession.dice.roller import Roller
from tablesession.moves.opening import lay_table
from tablesession.moves.play import Play
from tablesession.partyfile.read import read_party
from tablesession.plain import table_json, text_of
from tablesession.session import Session

ROOT = Path(__file__).parent.parent
SAMPLE = (ROOT / "src/tablesession/samples/sample_party.toml").read_text(encoding="utf-8")
TABLESESSION = [sys.executable, "-m", "tablesession"]

PARTY = """
name = "Test"
system = "ocho"

[[character]]
name = "Anna"
hp = 9
ac = 5
str = 14
dex = 10
int = 13
cha = 18
damage = "1d8"
counters = { torches = 1, rations = 2 }
skills = { rope = { ability = "dex", ranks = 2 } }

[[character]]
name = "Boris"
level = 7
hp = 20
ac = 3
str = 17
dex = 5
int = 4

[[character]]
name = "Cleo"
hp = 5
str = 4
dex = 18
int = 9
saves = { "death ray" = 11 }

[[monster]]
name = "Goblin"
hp = 5
ac = 7
damage = "1d6"
morale = 7
"""

CROWD = """
[[character]]
name = "Zoë Strider-O'Hara"
hp = 9
str = 9
[[character]]
name = "[bold]Grog[/x]"
hp = 9
[[character]]
name = "Bob, the Great"
hp = 9
"""


class Game:
    def __init__(self, folder, text, seed=1, source=None):
        self.path = Path(folder, "party.toml")
        self.path.write_bytes(text.encode())
        self.session = Session(self.path, seed=seed, source=source)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.session.close()

    def reopen(self, name=None):
        """Returns what is said on opening."""
        self.close()
        self.path = self.path.with_name(name or self.path.name)
        self.session = Session(self.path, seed=2)
        return text_of(self.session.opening)

    def edit(self, old, new):
        text = self.path.read_text(encoding="utf-8")
        assert old in text
        self.path.write_bytes(text.replace(old, new, 1).encode())
        return self.reopen()

    def do(self, *lines, selected=None):
        for line in lines:
            reply = self.session.do(line, selected and self.creature(selected).id)
            assert reply.ok, f"{line}: {text_of(reply)}"
        return reply

    def says(self, line):
        return text_of(self.do(line))

    def refuses(self, line, selected=None):
        """Returns the reason."""
        before = self.table, self.session.history.revision
        reply = self.session.do(line, selected and self.creature(selected).id)
        assert not reply.ok, f"{line}: {text_of(reply)}"
        assert (self.table, self.session.history.revision) == before
        return text_of(reply)

    def odds(self, line, outcome):
        return self.do(f"odds {line}").odds.get(outcome, Fraction(0))

    def fired(self, line):
        return [(event.name, event.at) for event in self.do(line).fired]

    @property
    def table(self):
        return self.session.table

    def __getitem__(self, key):
        return table_json(self.table)[key]

    def creature(self, name):
        return next(creature for creature in self.table.creatures if creature.name == name)

    def hp(self, name):
        return self.creature(name).sheet.hp

    def effects(self, name):
        return [effect.name for effect in self.creature(name).effects]

    @property
    def left(self):
        return {timer["name"]: timer["left"] for timer in self["timers"]}

    def start_fight(self):
        self.do("init anna 15 boris 10 cleo 5", "fight")


def unsaved(text):
    """A context with no files behind it, for tests that play very many lines."""
    party = read_party(text, "party.toml").party
    play = Play(None, Roller(Random(0)))
    lay_table(play, party)
    return Context(play.table, party)


def play(line, context, source=None):
    return Attempt(line, context, source or Random(0)).play()
