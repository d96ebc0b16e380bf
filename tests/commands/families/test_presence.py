import pytest


@pytest.fixture
def battle(game):
    game.do("add 6 goblin", "init goblins 1")
    game.start_fight()
    return game


def test_the_fled_count_as_lost_for_morale_even_when_removed(battle):
    assert battle.do("flee g1").offers == ["morale goblins"]
    battle.do("remove g1")
    assert battle.do("g2 runs away").offers == []
    assert battle.do("damage g3 9").offers == ["morale goblins"]


def test_broken_morale_offers_flight_to_those_who_can(battle):
    battle.do("effect g1-4 asleep")
    assert battle.do("morale goblins = 1 1").offers == []
    assert battle.do("morale goblins = 6 6").offers == ["flee g5,g6"]
    assert "helpless" in battle.refuses("flee g1")
    assert "left behind: Goblins 1-4" in battle.says("goblins flee")


def test_end_clears_the_fled_with_the_fallen(battle):
    battle.do("damage g1 9", "flee cleo")
    assert battle.do("flee goblins").offers == ["end"]
    assert battle.do("end").offers == ["back cleo"]
    assert [(each.name, each.whereabouts) for each in battle.table.creatures] == [
        ("Anna", "here"),
        ("Boris", "here"),
        ("Cleo", "away"),
    ]


def test_one_who_comes_back_is_beaten_no_more(battle):
    battle.do("flee g1", "back g1", "end")
    assert battle.creature("Goblin 1").here


def test_the_fight_remembers_the_beaten_through_a_save(battle):
    battle.do("damage g1 9", "flee g2,g3", "remove g1,g2,g4", f"save {battle.path.with_name('copy.toml')}")
    battle.reopen("copy.toml")
    beaten = [(each.sheet.name, each.fled) for each in battle.table.fight.beaten]
    assert beaten == [("Goblin 1", False), ("Goblin 2", True)]
    assert battle.creature("Goblin 3").fled


def test_outside_a_fight_the_fled_are_only_away(game):
    game.do("add goblin", "goblin flees")
    game.start_fight()
    game.do("end")
    assert game.creature("Goblin").status == "away"
