import pytest

VAULT = '[[room]]\nname = "Vault"\ntreasure = "3 gems (50 gp)"\n'


def test_a_thing_keeps_its_worth_and_is_handed_out_once(game):
    game.do("loot pearl worth 250 gp, a crown")
    assert "Still to hand out: 1 pearl worth 250 gp and 1 crown" in game.says("loot")
    game.do("give pearl to boris")
    assert game.creature("Boris").sheet.counters == {"pearl worth 250 gp": 1}
    assert game.table.unclaimed == {"crown": 1}
    assert "Offered: give boris cleo the pearl" in game.refuses("give pearl to cleo")
    game.do("give boris cleo the pearl")
    assert game.creature("Cleo").sheet.counters == {"pearl worth 250 gp": 1}


@pytest.mark.parametrize("line", ["give cleo a pearl", "give 1 pearl to cleo", "gain cleo pearl"])
def test_another_may_be_asked_for(game, line):
    game.do("gain boris 1 pearl", line)
    assert game.creature("Cleo").sheet.counters == {"pearl": 1}


def test_a_rooms_things_are_found_once_and_what_is_bought_is_none_of_them(new_game):
    game = new_game(VAULT)
    game.do("room vault", "treasure", "give 2 gems to boris", "gain cleo 9 gp", "buy cleo 1 gem for 9 gp")
    assert game.creature("Boris").sheet.counters == {"gems (50 gp)": 2}
    game.do("save copy.toml")
    game.reopen("copy.toml")
    assert game.table.unclaimed == {"gems (50 gp)": 1}


def test_two_finds_of_one_name_are_told_apart(game):
    game.do("loot gem worth 5 gp", "loot gem worth 90 gp")
    assert 'Offered: give "gem worth 90 gp" to cleo' in game.refuses("give gem to cleo")
