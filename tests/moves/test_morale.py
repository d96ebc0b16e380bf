import pytest


def test_each_referees_roll_is_offered_at_its_moment(game):
    assert game.do("add 6 goblin").offers == ["surprise", "reaction", "fight"]
    assert game.do("reaction = 1 1").offers == ["fight"]
    game.do("fight")
    assert game.do("damage g1 5").offers == ["morale goblins"]
    game.do("remove g1")
    offers = [game.do(f"damage g{number} 5").offers for number in range(2, 7)]
    assert offers == [[], ["morale goblins"], [], [], ["end"]]


@pytest.mark.parametrize(("size", "tested"), [(2, [1]), (4, [1, 2]), (5, [1, 3]), (7, [1, 4])])
@pytest.mark.parametrize("clearing", [False, True])
def test_morale_is_tested_at_the_first_loss_and_at_half(game, size, tested, clearing):
    game.do(f"add {size} goblin", "fight")
    offered = []
    for number in range(1, size + 1):
        offers = game.do(f"damage goblin {number} 5").offers
        if any(offer.startswith("morale") for offer in offers):
            offered.append(number)
        if clearing:
            game.do(f"remove goblin {number}")
    assert offered == tested


def test_several_who_fall_together_are_one_loss(game):
    game.do("add 6 goblin", "fight")
    assert game.do("damage g1-2 5").offers == ["morale goblins"]
    assert game.do("damage g3-4 5").offers == ["morale goblins"]


def test_those_who_are_away_or_left_unhurt_do_not_count(game):
    game.do("add 7 goblin", "fight", "away g7", "away g6", "remove g5", "damage g1 5")
    assert game.do("damage g2 5").offers == ["morale goblins"]


def test_only_kinds_with_someone_standing_who_has_morale_are_named(game):
    game.do("add 2 goblin", "add 2 zombie hp 5", "add wolf hp 5 morale 8", "fight")
    assert game.do("damage wolf 5").offers == ["morale goblins"]
    assert game.do("damage goblins 5").offers == []
