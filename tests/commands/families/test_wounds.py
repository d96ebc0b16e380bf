import pytest


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("damage goblin 2", "how much"),
        ("damage anna -3", "minus"),
    ],
)
def test_an_amount_is_needed_and_has_no_minus(crowd, line, told):
    assert told in crowd.refuses(line)


def test_several_share_one_roll_and_healing_stops_at_the_maximum(game):
    reply = game.do("damage anna,cleo 1d6 = 5")
    assert reply.lines[0].text == "Anna and Cleo take 5: Cleo DOWN; Anna at 4/9; Cleo at 0/5"
    assert game.do("heal cleo 20").lines[0].text == "Cleo heals 20: 5/5, up again"


def test_a_roll_below_zero_does_not_heal(game):
    game.do("damage anna 3")
    assert game.do("damage anna 1d4-3 = 1").value == 0
    assert game.hp("Anna") == 6


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("damage anna for 5", "Anna takes 5: 4/9"),
        ("damage anna 4hp", "Anna takes 4: 5/9"),
        ("damage anna five damage", "Anna takes 5: 4/9"),
        ("damage anna 9/2", "Anna takes 4: 5/9"),
        ("damage anna 3 points of fire damage", "Anna takes 3 (fire): 6/9"),
        ("damage 5 to anna", "Anna takes 5: 4/9"),
        ("damage 5 anna", "Anna takes 5: 4/9"),
        ("damage anna 1d6 pit trap = 2", "Anna takes 2 (pit trap): 7/9"),
        ("damage anna 2 from boris", "Anna takes 2 (from boris): 7/9"),
        ("heal anna 2 healing potion", "Anna heals 2 (healing potion): 9/9"),
    ],
)
def test_a_wound_as_it_is_said(game, line, told):
    assert game.do(line).lines[0].text == told


@pytest.mark.parametrize("words", ["full", "to full", "fully", "back to full hp"])
def test_healing_in_full(game, words):
    game.do("damage anna 12", "damage boris 1", f"heal party {words}")
    assert [game.hp("Anna"), game.hp("Boris")] == [9, 20]


def test_each_has_a_roll_of_their_own(game):
    game.do("damage party 1d4 each = 1 2 3")
    assert [creature.sheet.hp for creature in game.table.creatures] == [8, 18, 2]


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ("damage anna 3 and boris", "damage anna,boris 3"),
        ("damage anna 2 str", "spend anna 2 str"),
        ("damage anna 2 rations", "spend anna 2 rations"),
        ("damage anna fire 3", "damage anna 3 fire"),
        ("heal anna 50 xp", "gain anna 50 xp"),
        ("heal anna to 4", "set anna hp 4"),
    ],
)
def test_a_label_swallows_nothing(game, line, offer):
    assert game.refuses(line)
    assert offer in game.session.do(line).offers


def test_a_number_that_may_end_a_name_is_refused_with_both_readings(game):
    game.do("add ghoul hp 9", "add ghoul hp 11")
    assert "two ways" in game.refuses("damage ghoul 2")
    game.do(*game.session.do("damage ghoul 2").offers)
    assert [game.hp("Ghoul"), game.hp("Ghoul 2")] == [7, 9]
    assert "two ways" in game.refuses("gain ghoul 2 xp")
    assert "Ghoul 2 takes 5" in game.says("damage ghoul 2 5")
