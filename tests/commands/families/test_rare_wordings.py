"""Seldom-typed lines of checks, time, fights and effects. All but the last of each row set the scene."""

import pytest

MORE = """
[wandering.forest]
every = "1 day"
chance = "1 in 6"

[wandering.foothills]
every = "1 day"
chance = "1 in 6"
"""

WOLF = 'add wolf ac 5 hp 3 attacks "big bite 1d6 or big claw 1d4"'


@pytest.fixture
def last_of(new_game):
    def set_the_scene(row):
        *scene, line = row.split(" | ")
        game = new_game(MORE)
        game.do("add 2 goblin", "option armour_class descending", *scene)
        return game, line

    return set_the_scene


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("wait another turn", "1 turn passed"),
        ("wait 2 more turns", "2 turns passed"),
        ("the party rests", "Rested for 1 turn"),
        ("travel forest until tomorrow = 6", "Travelled 1 day"),
        ("option downtime.heal full | damage anna 5 | rest 2 days through", "would heal full"),
        ("fight against the goblins", "Fight! Round 1"),
        ("init anna: 4, boris is 5 and cleo rolled 6", "Anna 4, Boris 5, Cleo 6"),
        ("cleo leaves the party", "Cleo: away"),
        ("light up a new torch for anna", "Anna lights torch"),
        ("light anna | pause anna's torch", "torch: paused"),
        ("add giant rat hp 3 | light giant rat | douse the giant rat's torch", "torch: paused"),
        ("anna dex in rounds = 2 2", "takes 2 rounds"),
        ("anna is attacked by g1 = 2", "Goblin 1 attacks Anna"),
        ("anna gets hit by g1 for 3 slashing", "Anna takes 3 (slashing)"),
        ("stats in order with 3d6", "Stats, 3d6 in order"),
        ("time anna 1d4 turns read = 3", "read, takes 3 turns"),
        ("time roll for anna in rounds dex untie = 2 2", "takes 2 rounds"),
        ('time anna dex vs the "big cat" = 2 2 3', "big cat d6 [3]"),
        ("threat guard 4r | guard arrives in 1d4 rounds = 2", "now due in 2 rounds"),
        ("threat guard 4r | extend guard by 2r", "6 rounds left"),
        ("threat at dusk wolves", "wolves: due in 10 hours"),
        ("threat wolves 21:30", "wolves: due in 13h 30m"),
        ("save vs death ray for cleo = 12", "Cleo: save against death ray"),
        ("save death ray cleo = 12", "Cleo: save against death ray"),
        ("check for anna str = 4", "Anna: Str"),
        ("option system modern | check anna str vs dc 12 = 10", "needs 12"),
        ("option system modern | check anna str to lift dc12 = 10", "needs 12"),
        ("attack goblins anna,boris at random = 2 2 3 4", "attacks Boris"),
        ("damage anna 4, half fire", "Anna takes 2 (fire)"),
        ("damage anna a d6 = 3", "Anna takes 3"),
        ("effect anna blessed | anna blessed ends", "blessed cleared"),
        ("effect anna blessed | anna's blessed has worn off", "blessed cleared"),
        ("effect anna prone | anna prone is over", "prone cleared"),
        ("effect anna blessed | anna blessed is gone", "blessed cleared"),
        ("effect anna knocked over", "Anna: knocked over"),
        ('effect anna "blessed ends"', "Anna: blessed ends"),
        ("effect anna helpless", "Anna: helpless"),
        ("set anna hit_die d8 | set boris hit_die d8 | spend anna,boris 1 hd each = 2 3", "Boris heals 3"),
    ],
)
def test_it_is_understood(last_of, row, told):
    game, line = last_of(row)
    assert told in game.says(line)


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("wait through", "Through how long?"),
        ("wait the night", "Offered: wait until dawn"),
        ("travel 2 days fo", "fits forest and foothills"),
        ("wandering foothills off", "not in force"),
        ("fight hidden", "Offered: hide foes"),
        ("init anna 15 boris 10 cleo 5 goblins 1 | fight | delay boris", "Use `move`"),
        ("lasts anna dex knot", "Offered: lasts anna dex knot rounds"),
        ("threat north guard 2r | threat south guard 3r | time anna dex vs guard", "fits north guard and"),
        ("threat guard 2r | threat flood 3r | time anna dex vs guard flood", "one threat at a time"),
        ("reaction party", "the one who does the talking"),
        ("ruling easy: str", "a word of the language"),
        ("ruling swim: str = 4", "holds no dice"),
        ("check anna str dex int", "never more"),
        ("check anna str with", "Here you can add"),
        ("set anna skills.hide 40% | check anna hide +7%", "steps of 5%"),
        ("set anna skills.poisons 2 | set anna saves.poisoning 12 | check anna poiso", "fits poisoning and"),
        ("set anna saves.fireball 12 | set anna saves.firestorm 12 | save anna fir", "fits fireball and"),
        ("option system modern | remove foes | check anna dex vs passive perception", "No foe is here"),
        ("option system d20 | check anna rope vs anna", "Name someone else after `vs`"),
        ("option system d20 | check anna rope vs goblins", "Name one creature after `vs`"),
        ("option system d20 | check anna,cleo rope vs g1 total 4 5", "for one attacker"),
        ("option system d20 | check anna,cleo rope vs g1, rolled 4 and 5", "That is not clear"),
        (f"{WOLF} | attack wolf anna big", "fits big bite and big claw"),
        (f"{WOLF} | attack wolf,g1 anna bite", 'Goblin 1 has no attack called "bite"'),
        ("damage anna 3 slashing and 4 fire half", "for all of it, or the last kind"),
        ("damage anna 4 fire half resisted", "already"),
        ("damage anna 10 feet", "is a distance"),
        ("damage anna 1d6 crit", "Offered: damage anna d6*2"),
        ("damage anna 1d6+1 twice", "Offered: damage anna (d6+1)*2"),
        ("effect anna healing 1 every round", "may harm or heal"),
        ("effect anna prone | effect anna no longer prone", "Offered: clear anna prone"),
        ("effect anna blessed | anna blessed no more", "Offered: clear anna blessed"),
        ("effect anna stunned ends", "would change nothing"),
        ("effect anna party prone", "Offered: effect anna,party prone"),
    ],
)
def test_it_is_refused_with_its_cause(last_of, row, told):
    game, line = last_of(row)
    assert told in game.refuses(line)


def test_a_possessive_may_be_the_bearer_or_start_the_effect(game):
    assert "reads two ways" in game.refuses("effect boris's curse", selected="Anna")
    game.do("effect secret door", selected="Anna")
    assert game.effects("Anna") == ["secret door"]
