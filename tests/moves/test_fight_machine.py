"""Random fights, watched from outside: by who is active, the clock, and what the log says."""

from collections import Counter
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec import Struct

from tests.game import Game
from tests.random_play import PARTIES, likely_line


class Watch(Struct):
    """What has been seen so far. Undo goes back to an earlier copy."""

    gone: frozenset = frozenset()  # have had a go this round
    owed: frozenset = frozenset()  # have stood ready since this round began
    ended: tuple = ()  # timed effects, as (creature, name)


def effects_on(table):
    return {(c.id, effect.name) for c in table.creatures for effect in c.effects if effect.due is not None}


def able(table):
    return frozenset(creature.id for creature in table.creatures if creature.can_go)


class Fights(RuleBasedStateMachine):
    @initialize(party=st.sampled_from(list(PARTIES)), seed=st.integers(0, 2**32))
    def begin(self, party, seed):
        self.folder, self.random = TemporaryDirectory(), Random(seed)
        self.game = Game(self.folder.name, PARTIES[party], seed)
        self.game.do("fight guardroom")
        table = self.game.table
        self.past = [(table, Watch(frozenset(table.fight.active), able(table)))]

    def teardown(self):
        if hasattr(self, "game"):
            self.game.do("end", "wait 3 hours through")
            assert not effects_on(self.game.table)
            self.game.close()
            self.folder.cleanup()

    @rule()
    def some_commands(self):
        for _ in range(6):
            self.play(likely_line(self.random, self.game.table, fighting=1))

    @rule()
    def next_go(self):
        self.play("next")

    @precondition(lambda self: len(self.past) > 1)
    @rule()
    def undo(self):
        self.game.do("undo")
        self.past.pop()

    @rule()
    def reopen(self):
        self.game.reopen()

    @invariant()
    def only_an_accepted_command_changes_the_table(self):
        assert self.game.table == self.past[-1][0]

    def play(self, line):
        before, watch = self.past[-1]
        reply = self.game.session.do(line)
        if not reply.ok:
            assert self.game.table == before
            return
        table = self.game.table
        rounds = table.fight.round - before.fight.round
        assert rounds in (0, 1) and table.elapsed - before.elapsed == 10 * rounds
        gone, owed = self.watch_goes(line, before, table, watch)
        ended = self.watch_effects(before, table, watch, reply)
        self.past.append((table, Watch(gone, owed, ended)))

    def watch_goes(self, line, before, table, watch):
        was, now = set(before.fight.active), set(table.fight.active)
        gone, owed = watch.gone, watch.owed & able(table)
        assert now or not able(table)
        if table.fight.round > before.fight.round:
            assert line == "round" or owed <= gone, "someone standing was skipped"
            return frozenset(now), able(table)
        if line.startswith("init") and before.fight.rolled:
            # Called numbers may withdraw the first go of a rolled order, and start it anew.
            return gone.intersection(table.fight.gone) | now, owed
        if line == "delay":
            return (gone - was) | now, owed
        shared_the_go = {creature.side for creature in before.among(was)} == {"party", "foes"}
        if line.startswith(("init", "move")) and shared_the_go and now < was:
            return (gone - was) | now, owed  # the sides are tied no longer
        if line.startswith(("init", "move", "damage", "effect")):
            assert was <= now <= was | set(before.fight.newcomers), "the marker moved"
        starting = now if line == "next" else now - was
        assert gone.isdisjoint(starting), "someone went twice"
        return gone | starting, owed

    def watch_effects(self, before, table, watch, reply):
        lost = {(who, name) for who, name in effects_on(before) - effects_on(table) if who in table.by_id}
        told = [line.text.split()[-2] for line in reply.lines if line.text.endswith(" ends")]
        # Nothing is said of the effects of the dead, or of fallen foes.
        owed = {name for who, name in lost if not before.by_id[who].down and not table.by_id[who].down}
        every = {name for _, name in lost}
        assert Counter(owed) <= Counter(told) <= Counter(every), "an effect's end was not told once"
        reprieved = effects_on(table) if any("holds after all" in line.text for line in reply.lines) else ()
        ended = tuple(each for each in watch.ended if each not in reprieved) + tuple(lost)
        assert len(set(ended)) == len(ended), "an effect ended twice"
        for effect in (effect for creature in table.creatures for effect in creature.effects):
            spare = {"clock": -1, "rounds": 0}.get(effect.ends)
            assert spare is None or effect.due is None or table.elapsed <= effect.due + spare, (
                "it outlived its time"
            )
        return ended


TestFights = Fights.TestCase
TestFights.settings = settings(stateful_step_count=25)
