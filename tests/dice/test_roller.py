from random import Random

import pytest

from tablesession.dice.notation import parse_dice
from tablesession.dice.roller import Roll, Roller, kept
from tablesession.dice.terms import Term, die
from tablesession.refusal import Refusal, Unfinished


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("roll 5d6kh2+3 = 1 6 2 4 3", 13),
        ("roll 2d20kl1 = 17 4", 4),
        ("roll d8 - D4 = 1 3", -2),
        ("roll 1+3d6*10 = 1, 2, 3", 61),
        ("roll d% = 00", 100),
        ("roll 2d6=3 4", 7),
        ("roll 2d6+1 total 15", 15),
        ("roll 2d6+1 = total 9", 9),
        ("roll 3+4", 7),
    ],
)
def test_typed_dice(game, line, value):
    assert game.do(line).value == value


def test_neither_previews_nor_refusals_use_up_the_seeded_dice(new_game):
    plain, disturbed = new_game(), new_game()
    disturbed.do("odds roll 9d1000")
    disturbed.refuses("add 1d4 goblin = 2 9 9")
    disturbed.refuses("threat bell 1d6 rounds later")
    assert plain.do("roll 9d1000").value == disturbed.do("roll 9d1000").value


def roller(*faces, total=None):
    return Roller(Random(0), faces, total)


def test_every_face_comes_up_and_no_other():
    roll = roller().roll(die(6, 200))
    assert set(roll.faces[0]) == {1, 2, 3, 4, 5, 6}
    assert len(roll.faces[0]) == 200
    assert not roll.typed


def test_of_equal_faces_the_first_is_kept():
    assert kept(Term(3, 6, 1), [5, 2, 5]) == {0}
    assert kept(Term(3, 6, 2, highest=False), [5, 2, 5]) == {0, 1}


def test_typed_faces_go_to_the_dice_in_order():
    dice = parse_dice("2d6+1-d4")
    typed = roller(1, 6, 4)
    typed.roll(dice, "axe")
    typed.finish()
    assert typed.rolls == [Roll(dice, ((1, 6), (), (4,)), 4, True, "axe")]


@pytest.mark.parametrize("typed", [{"faces": [3]}, {"total": 3}])
def test_a_plain_number_takes_nothing_that_was_typed(typed):
    dice = Roller(Random(0), **typed)
    assert dice.roll(parse_dice("7")) == Roll(parse_dice("7"), ((),), 7)
    with pytest.raises(Refusal, match="No dice are rolled here"):
        dice.finish()


@pytest.mark.parametrize("total", [2, 12])
def test_a_called_total_is_used_once(total):
    called = roller(total=total)
    called.roll(die(6, 2), "axe")
    assert called.rolls == [Roll(die(6, 2), (), total, True, "axe")]
    with pytest.raises(Unfinished):
        called.roll(die(6))


@pytest.mark.parametrize("total", [1, 13])
def test_a_called_total_lies_within_the_dice_unless_any_will_do(total):
    with pytest.raises(Refusal, match=f"That roll gives 2 to 12, not {total}"):
        roller(total=total).roll(die(6, 2))
    assert roller(total=total).roll(die(6, 2), any_total=True).total == total


def test_a_follow_up_takes_the_faces_that_are_left_and_then_rolls():
    dice = roller(3, 4)
    dice.roll(die(6))
    dice.follow_up()
    assert [dice.roll(die(6)).typed for _ in range(2)] == [True, False]


def test_too_few_faces():
    with pytest.raises(Unfinished) as caught:
        roller(3).roll(parse_dice("3d6kh2+1+d4"), "axe")
    assert str(caught.value) == (
        "Too few faces: type 3 more after = for axe 3d6+d4, "
        "or `total N` for a number that is already added up."
    )


def test_too_many_faces():
    dice = roller(3, 4, 5)
    dice.roll(die(6))
    with pytest.raises(Refusal, match="Too many faces: no die is left for 4 5"):
        dice.finish()


@pytest.mark.parametrize("face", [0, 7])
def test_a_face_that_the_die_lacks(face):
    with pytest.raises(Refusal, match=f"A d6 has no {face}. After = type each die's face"):
        roller(face).roll(die(6))


def test_a_die_stops_exploding():
    assert roller(*[2] * 21).roll(parse_dice("d2!")).total == parse_dice("d2!").most == 42


@pytest.mark.parametrize(
    ("text", "faces", "natural"),
    [("d4+d20", (2, 20), 20), ("d20+5 dis", (20, 3), 3), ("2d20", (1, 2), None), ("30-d20", (4,), None)],
)
def test_the_natural_face_is_that_of_the_d20_that_counts(text, faces, natural):
    assert roller(*faces).roll(parse_dice(text)).natural == natural


def test_a_called_total_has_no_natural_face():
    assert roller(total=20).roll(die(20)).natural is None


def test_recalled_faces_come_before_the_random_source():
    dice = roller()
    faces = [6, 6, 1]
    dice.recall = lambda _: faces.pop(0)
    assert dice.roll(parse_dice("d6!"), "axe").total == 13
    assert dice.thrown == [(("", "axe", 6), face) for face in (6, 6, 1)]
