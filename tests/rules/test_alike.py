from random import Random

import pytest

from tablesession.dice.roller import Roller
from tablesession.parsing.checks.reader import read_check
from tablesession.parsing.typed.line import Words
from tablesession.rules.alike import SharedChecks
from tablesession.rules.check import odds, resolve


def all_that_shows(check):
    offers = [list(check.offers(outcome)) for outcome in check.outcomes]
    return check.title, odds(check), offers, resolve(check, Roller(Random(1))).rolls


@pytest.mark.parametrize(
    "words", ["str", "str using under", "str using ladder", "str dc 12 using d20", "save spells"]
)
def test_a_shared_check_is_the_one_that_each_would_have_had(game, words):
    game.do(
        "add 6 goblin hd 1 str 9 training 1", "set g3 str 15", "effect g4 blessed +2", "effect g5,g6 wounded"
    )
    table = game.table

    def own(creature):
        return read_check(Words(words), table, creature)

    shared = SharedChecks(own)
    for goblin in table.on_side("foes"):
        assert all_that_shows(shared.of(goblin)) == all_that_shows(own(goblin))


def test_a_horde_is_read_once(game):
    game.do("add 30 goblin hd 1 str 9")
    read = []

    def own(creature):
        read.append(creature.name)
        return read_check(Words("str"), game.table, creature)

    shared = SharedChecks(own)
    titles = [shared.of(goblin).title for goblin in game.table.on_side("foes")]
    assert read == ["Goblin 1"]
    assert titles[-1] == "Goblin 30: Str"


@pytest.mark.parametrize("line", ["check foes str", "save foes spells", "damage foes 5d6 save spells"])
def test_the_preview_of_a_horde_has_the_odds_of_its_roll(game, line):
    game.do("add 30 goblin hd 1 str 9")
    seen = game.session.preview(line)
    assert "(and 29 more)" in seen.reading
    assert seen.odds == game.session.preview(line.replace("foes", "g1")).odds
    assert seen.odds == game.session.do(line).odds
    assert len(game.table.passed + game.table.failed) == 30
