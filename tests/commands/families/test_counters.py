def test_a_counter_is_known_by_its_start_or_its_singular(game):
    assert "Anna spends 1 rations: now 1" in game.says("spend anna 1 rat")
    assert "Anna gains 2 torches: now 3" in game.says("gain anna 2 torch")
    assert "Anna gains 2 rat: a new counter" in game.says('gain anna 2 "rat"')


def test_nobody_spends_if_one_has_too_few(game):
    assert game.refuses("spend party 1 rations").startswith("Boris has no rations. Name only anna")
