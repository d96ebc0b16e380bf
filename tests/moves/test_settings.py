import pytest

WANDERING = '[wandering]\nevery = "2t"\nchance = "0 in 6"\n'


def test_new_rules_count_from_now(game):
    game.do("wait 1t")
    game.edit("[[monster]]", f"[rest]\n{WANDERING}[[monster]]")
    assert game.table.rested_at == 600
    assert game.table.wandering_due == 1800


@pytest.mark.parametrize(
    ("old", "new", "due"),
    [
        ('"2t"', '"3t"', 2400),
        ('"0 in 6"', '"0 in 8"', 1200),
        (WANDERING, "", None),
    ],
)
def test_the_next_check_moves_only_with_its_gap(new_game, old, new, due):
    game = new_game(WANDERING)
    game.do("wait 1t")
    game.edit(old, new)
    assert game.table.wandering_due == due


def test_checks_that_were_turned_off_stay_off(new_game):
    game = new_game(WANDERING)
    game.do("wandering off")
    game.edit('"2t"', '"3t"')
    assert game.table.settings.wandering.every == "3t"
    assert game.table.wandering_due is None


@pytest.mark.parametrize(("every", "rested_at"), [("5t", 0), ("4t", 1800)])
def test_a_shorter_rest_rule_starts_again_only_if_rest_would_be_due(new_game, every, rested_at):
    game = new_game('[rest]\nevery = "6t"')
    game.do("wait 3t")
    game.edit('"6t"', f'"{every}"')
    assert game.table.rested_at == rested_at


def test_another_setting_does_not_rest_the_party(new_game):
    game = new_game("[rest]")
    game.do("wait 5t")
    game.edit('"ocho"', '"d20"')
    assert game.table.rested_at == 0
