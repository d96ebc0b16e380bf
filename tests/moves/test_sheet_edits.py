def test_a_lower_maximum_caps_the_hit_points(game):
    game.do("damage anna 2")
    game.edit("hp = 9", "hp = 4")
    assert game.creature("Anna").sheet.health == "4/4"
    assert not game.session.opening.offers


def test_a_higher_maximum_offers_the_healing(game):
    game.do("damage anna 2")
    game.edit("hp = 9", "hp = 10")
    assert game.creature("Anna").sheet.health == "7/10"
    assert game.session.opening.offers == ["heal anna 1"]


def test_no_healing_is_offered_when_the_edit_gives_the_hit_points_too(game):
    game.edit("hp = 9", 'hp = "11/12"')
    assert game.hp("Anna") == 11
    assert not game.session.opening.offers
