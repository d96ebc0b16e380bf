import pytest

from tablesession.dice.notation import LARGEST
from tablesession.moves import packs
from tablesession.refusal import Refusal
from tests.moves.watching import play_on, texts


def test_lights_come_out_of_the_pack_until_it_is_empty(new_game):
    game = new_game('[lights]\nTorch = "1 hour 5 minutes"\n"glow moss" = "3 turns"')
    game.do("gain anna 1 torches", "light anna", "light boris", "light glow", "light cleo lantern")
    assert game.left == {"glow moss": 1800, "torch": 3900, "torch 2": 3900, "lantern": 14400}
    assert "no torches left" in game.refuses("light anna")
    assert game.do("wait", "wait").offers == ["light anna torch", "light boris torch"]


def test_counters(game):
    game.do("gain party 2 ration", "spend anna 3 rat", "gain anna 5 silver arrows", "gain anna 1 silver")
    assert game["creatures"]["Anna"]["counters"] == {
        "torches": 1,
        "rations": 1,
        "silver arrows": 5,
        "silver": 1,
    }
    assert "Name only boris,cleo" in game.refuses("spend party 2 rations")


def test_a_plain_number_on_the_sheet_is_gained_and_spent_where_it_stands(new_game):
    game = new_game("[Dara]\nhp = 3\nxp = 2100\ntorches = 2")
    game.do("gain dara 50 xp", "light dara")
    assert game.creature("Dara").sheet.extra == {"xp": 2150, "torches": 1}


def test_gains_and_spending_are_told_in_the_sheets_own_spelling(game):
    play = play_on(game)
    packs.gain(play, play.table.creatures[:2], 1000, "ration")
    packs.spend(play, play.table.creatures[:1], 1002, "ration")
    assert texts(play) == [
        "Anna and Boris gain 1,000 rations each: now Anna 1,002 and Boris 1,000",
        "Anna spends 1,002 rations: now 0",
    ]
    assert [packs.held(creature, "rations") for creature in play.table.creatures] == [0, 1000, 0]


def test_a_counter_has_a_ceiling(game):
    party = game.table.creatures
    packs.gain(play_on(game), party, LARGEST - 2, "rations")
    with pytest.raises(Refusal, match="goes up to"):
        packs.gain(play_on(game), party, LARGEST - 1, "rations")


@pytest.mark.parametrize(
    ("amount", "counter", "reason"),
    [
        (3, "rations", r"^Anna has 2 rations\. Spend fewer, or `gain` some\.$"),
        (2, "rations", r"^Boris has no rations\. Name only anna, or"),
        (1, "ratoins", r"^Anna has no ratoins\..*rations.* Spend fewer"),
    ],
)
def test_spending_too_much_says_who_is_short(game, amount, counter, reason):
    with pytest.raises(Refusal, match=reason):
        packs.spend(play_on(game), game.table.creatures, amount, counter)


def test_using_one_says_how_many_are_left(game):
    play = play_on(game)
    assert packs.use_one(play, play.table.creatures[0], "rations") == 1
    assert packs.use_one(play, play.table.creatures[0], "rations") == 0
    with pytest.raises(Refusal, match="no rations"):
        packs.use_one(play, play.table.creatures[0], "rations")


def test_a_thing_that_refills_goes_on_refilling_in_other_hands(new_game):
    game = new_game('[[character]]\nname = "Dov"\ngear = ["waterskin 2/3"]')
    game.do("give dov boris 2 waterskin")
    assert game.creature("Boris").sheet.refills == {"waterskin": 3}
