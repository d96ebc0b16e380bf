"""The numbers that a player calls, and the word order of the lines that they come in."""

import re
from random import Random

import pytest
from hypothesis import given

from tablesession.commands.interpreter import Attempt
from tablesession.commands.preview import preview
from tests.game import play, unsaved
from tests.random_play import seeds

SHEETS = """
[[character]]
name = "Anna"
hp = 14
ac = 15
str = 17
dex = 10
con = 14
int = 12
wis = 10
hit_die = "d8"
save_as = "F1"
weapons = ["sword +4 1d8"]
[[character]]
name = "Dorga"
hp = 9
str = 8
dex = 16
int = 12
wis = 16
save_as = "T1"
skills = { weather = { ability = "wis", ranks = 1 }, climb = { ability = "str", ranks = 1 } }
[[monster]]
name = "Rat"
hp = 9
ac = 11
wis = 10
[[monster]]
name = "Ghoul"
hp = 9
"""
SYSTEMS = {"modern": 'system = "shadowdark"', "ocho": 'system = "ocho"\n[combat]\narmour_class = "ascending"'}


def context_of(system):
    context = unsaved(SYSTEMS[system] + SHEETS)
    return type(context)(play("add 3 rat", context).table, context.party)


CONTEXTS = {system: context_of(system) for system in SYSTEMS}


def rows(text):
    return [tuple(row.strip().split(" => ")) for row in text.strip().splitlines()]


def assert_plays_as(said, meant, context):
    attempt = Attempt(said, context, Random(0))
    call = attempt.play()
    other = play(meant, context)
    assert (call.play.lines, call.table) == (other.play.lines, other.table)
    again = play(attempt.with_dice(), context, Random(1))
    assert (again.table, again.value) == (call.table, call.value)


MODERN = """
    anna dex dc 15 rolled 11 => check anna dex dc 15 total 11
    anna dex dc 15 (rolled 11) => check anna dex dc 15 total 11
    dorga str dc 5, rolled -1 => check dorga str dc 5 total -1
    anna crits r1, 7 damage => damage r1 7 critical
    anna tries to lift it, str dc 12, rolled 14 => check anna str dc 12: lift it total 14
    anna str dc 18 got 19 => check anna str dc 18 total 19
    anna str dc 12, she rolls a 17 => check anna str dc 12 total 17
    anna str dc 12 and got a nat 20 => check anna str dc 12 = 20
    anna str dc 12 with advantage, 12 => check anna str dc 12 adv total 12
    anna int dc 15 total 9 to bind it => check anna int dc 15 to bind it total 9
    anna int dc 15 = 9 to bind it => check anna int dc 15 to bind it = 9
    anna binds dorga, int dc 15 total 9 => check anna int dc 15: binds dorga total 9
    party dex dc 12 to sneak: dorga 21, anna 9 => check party dex dc 12 to sneak total 9 21
    party dex dc 12, anna got 9 and dorga got 21 => check party dex dc 12 total 9 21
    dex dc 12: anna 9, dorga 21 => check party dex dc 12 total 9 21
    party dex: 9 21 => check party dex total 9 21
    save party dex dc 12: dorga 21, anna 9 => save party dex dc 12 total 9 21
    anna attacks rat 1, 16 to hit, 3 damage => attack anna r1 16 3
    anna attacks r1, 3 damage, 16 to hit => attack anna r1 16 3
    anna hits r1, rolled 16 for 3 points of damage => attack anna r1 16 3
    anna attacks r1, 16, 3 damage => attack anna r1 16 3
    anna attacks r1, rolled 16, 3 fire damage => attack anna r1 16 3: fire
    anna attacks r1 to trip it, got a 10, 3 damage => attack anna r1 10 3 to trip it
    anna rolled 16 to hit r1, 3 damage => attack anna r1 16 3
    anna attacks rat 2 with disadvantage, 12 => attack anna r2 dis 12
    anna attacks r1 with a natural 20 for 6 => attack anna r1 damage 6 = 20
    anna hits r1 for 1d8, rolled 5 => damage r1 1d8 total 5
    anna takes 1d6 damage, rolled 4 => damage anna 1d6 total 4
    anna levels up, rolled 6 hp => level anna total 6
    init anna rolled 11 => init anna 11
    anna got 19 gp => gain anna 19 gp
"""
OCHO = """
    anna dex, 3 => check anna dex total 3
    anna dex rolled 8 and 8 => check anna dex = 8 8
    anna str+dex, rolled 6 and 2 => check anna str+dex = 6 2
    party dex to sneak: 2 7 => check party dex to sneak total 2 7
    anna saves vs poison, rolled 6 => save anna poison total 6
    anna rolled a 14 on her save vs poison => save anna poison total 14
    time dorga dex pick lock, rolled 3 => time dorga dex pick lock total 3
    time dorga dex pick lock: 3 5 6 => time dorga dex pick lock = 3 5 6
    dorga int time roll = 4 2 5 => time dorga int = 4 2 5
    time roll dorga int => time dorga int
    time dorga, dex, minutes, pick lock => time dorga dex minutes pick lock
    dorga picks cell lock, dex, minutes = 5 3 6 => time dorga dex minutes picks cell lock = 5 3 6
    dorga searches the room, int, takes turns => time dorga int turns searches the room
    dorga picks the lock dex+int = 7 5 => check dorga dex+int: picks the lock = 7 5
    dorga keeps watch, wis, difficult = 2 => check dorga wis difficult: keeps watch = 2
    dorga climbs the wall, dex => check dorga dex: climbs the wall
"""


@pytest.mark.parametrize(("said", "meant"), rows(MODERN))
def test_calls_with_a_d20(said, meant):
    assert_plays_as(said, meant, CONTEXTS["modern"])


@pytest.mark.parametrize(("said", "meant"), rows(OCHO))
def test_calls_in_ocho(said, meant):
    assert_plays_as(said, meant, CONTEXTS["ocho"])


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("anna str dc 12 adv, rolled 12 and 4", ["anna str dc 12 adv = 12 4"]),
        ("anna str, 15", ["anna str, total 15", "anna str, = 15", "anna str, dc 15"]),
        ("anna attacks r1 = 14 6", ["attack anna r1 damage 6 = 14"]),
        ("anna picks the lock dc 15, rolled 11", ["check anna dex: picks the lock dc 15 total 11"]),
        ("party dex dc 12: anna 9", []),
        ("party dex dc 12: anna 9, anna 4", []),
        ("anna dex dc 12: dorga 9", []),
        ("party dex dc 12, rolled 9", []),
        ("5 damage", []),
        ("anna str dc 12, rolled eleven", []),
        ("it's 11pm", ["wait until 11pm"]),
        ("clock 23:00", ["wait until 23:00"]),
        ("it starts to rain", ["note it starts to rain"]),
        ("cancel guard", []),
        ("do we get lost?", ["chance 1 in 2 do we get lost"]),
        ("we flee the city, travel 3 days", ["travel 3 days"]),
        ("ghoul 1 attacks anna", ["add ghoul"]),
        ("anna attacks the ghoul, rolled 17", ["add ghoul"]),
        ("init party 5 rat 2", ["init party 5 rats 2"]),
    ],
)
def test_what_is_not_sure_is_refused(line, offers):
    seen = preview(line, CONTEXTS["modern"])
    assert seen.problem
    assert list(seen.offers) == offers


@pytest.fixture
def rats(new_game):
    game = new_game(party=SYSTEMS["modern"] + SHEETS)
    game.do("add 3 rat")
    return game


@pytest.mark.parametrize("line", ["5 damage", "for 5", "5 fire damage", "anna does 5 damage"])
def test_damage_alone_goes_once_to_whoever_was_just_hit(rats, line):
    rats.do("anna attacks r2 17")
    rats.reopen()
    rats.do(line)
    assert rats.hp("Rat 2") == 4
    rats.refuses(line)


@pytest.mark.parametrize("since", ["dorga attacks r1 = 1", "wait 1 round", "damage r2 1", "undo"])
def test_damage_alone_is_refused_once_the_hit_is_past(rats, since):
    rats.do("anna attacks r2 17", since)
    assert "to whom" in rats.refuses("5 damage")


def test_a_called_level_roll_says_that_con_is_in_it_and_offers_the_bare_die(rats):
    reply = rats.do("anna levels up, rolled 6")
    assert rats.hp("Anna") == 20
    rats.do(*reply.offers)
    assert rats.hp("Anna") == 22


@pytest.mark.parametrize("line", ["rats wis dc 15 = 1", "rats save wis dc 15 = 1"])
def test_fallen_foes_are_left_out_of_a_roll_of_several(rats, line):
    rats.do("damage r1-2 9", line)
    assert rats.table.failed == (rats.creature("Rat 3").id,)


_HEADS = """anna; check anna; party; time dorga; save anna; anna saves; anna keeps watch; anna picks the lock;
    dorga sneaks; dorga climbs the wall; ana; chek anna; anna attacks r1; attack anna r1 sord; anna tries"""
_MIDDLES = (
    "dc 12; difficult; dificult; adv; +2; 1d4; to pick the lock; : sneak by; minutes; vs guard; quietly"
)
_ABILITIES = ["", "dex", "wis", "dex+int", "str and dex"]
_CALLS = ["= {}", "total {}", "rolled {}", "got a {}", "nat {}"]


def _slipshod_line(random):
    """A line, the abilities that it names and the number that was called."""
    ability = random.choice(_ABILITIES)
    number = random.randint(3, 6)
    parts = [ability, *random.sample(_MIDDLES.split(";"), random.randint(0, 2))]
    random.shuffle(parts)
    line = random.choice(_HEADS.split(";")).strip()
    for part in filter(None, [*parts, random.choice(_CALLS).format(number)]):
        line += random.choice([" ", " ", ", "]) + part.strip()
    return line, re.findall("dex|wis|int|str", ability), number


@given(seeds)
def test_no_reading_or_offer_loses_real_dice_or_an_ability_or_quotes_a_number(seed):
    random = Random(seed)
    for _ in range(5):
        context = CONTEXTS[random.choice(sorted(CONTEXTS))]
        line, abilities, number = _slipshod_line(random)
        seen = preview(line, context)
        for meant in seen.offers if seen.problem else [line]:
            assert not re.search(r'"[^"]*\d[^"]*"', meant), (line, meant)
            call = play(meant, context)
            rolls = call.play.roller.rolls
            if not rolls:
                continue
            assert rolls[0].typed, (line, meant)
            assert number in (rolls[0].total, *sum(rolls[0].faces, ())), (line, meant)
            if call.command.name in ("check", "save"):
                title = call.play.lines[0].text.partition("(")[0].lower()
                assert all(ability in title for ability in abilities), (line, meant)
