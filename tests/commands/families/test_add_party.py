import pytest

from tablesession.commands.suggestions import suggestions

LONGEST = "x" * 200


@pytest.mark.parametrize("role", ["pc", "character", "player", "a new character called"])
def test_a_character_is_added(game, role):
    game.do(f"add {role} tansy class Magic User hp 4 xp 0")
    tansy = game.creature("Tansy")
    assert (tansy.role, tansy.sheet.class_, tansy.sheet.extra) == ("character", "Magic User", {"xp": 0})


@pytest.mark.parametrize("role", ["ally", "retainer", "hireling", "follower"])
def test_a_retainer_is_an_ally_and_no_monster_of_a_like_name(game, role):
    game.do(f"add {role} Gob hd 1 bite 1d4 gp 1d6 = 2 5")
    gob = game.creature("Gob")
    assert (gob.role, gob.sheet.hp, gob.sheet.extra) == ("ally", 5, {"gp": 2})


@pytest.mark.parametrize(
    "stats", [" hp 1d8 rolled dex 9 gp 1d6x10 damage 1d6", ": HP 1d8, rolled, Dex 9, gp 1d6x10, D 1d6"]
)
def test_stats_are_rolled_in_the_order_typed(game, stats):
    told = game.says(f"add pc Tansy{stats} = 7 1 1 1 2 2 2 3 3 3 4 4 4 5 5 5 6")
    sheet = game.creature("Tansy").sheet
    assert sheet.abilities == {"str": 3, "dex": 9, "con": 6, "int": 9, "wis": 12, "cha": 15}
    assert (sheet.health, sheet.hd, sheet.damage, sheet.tallies) == ("7/7", None, "1d6", {"gp": 60})
    assert "Tansy's cha: 3d6 [5 5 5] = 15" in told


def test_quotes_keep_anything_as_it_is(game):
    game.do('add pc "hp 3: x" class "none" "my luck" "1d6" saves.death 12')
    sheet = game.creature("hp 3: x").sheet
    assert (sheet.class_, sheet.extra, sheet.saves) == ("none", {"my luck": "1d6"}, {"death": 12})


@pytest.mark.parametrize(
    "line",
    [
        "add pc hp 5",
        "add pc ánna hp 3",
        "add ally Anna hp 3",
        "add pc 2 Bob",
        "add pc Bob and Jim",
        "add pc Bob str 1d6-3",
        "add pc Bob, Jim",
        'add pc "_"',
        f"add 2 {LONGEST} hp 3",
        "set anna name none",
        'set anna "notes.max hp" lots',
        "set anna level 2 level 3",
        "set anna level 2 str many",
    ],
)
def test_what_is_unclear_or_could_not_be_saved_is_refused(game, line):
    game.refuses(line)


def test_a_number_past_the_last_does_not_repeat_a_name(game):
    game.do('add "Orc 999999" hp 2', "add orc")
    assert "already" in game.refuses("add orc")


def test_several_keys_are_set_in_one_step(game):
    before = game.table
    game.do('set anna name Big Con Man class Magic User level 4 "goal" "find hp 3" torches 6')
    sheet = game.creature("Big Con Man").sheet
    assert (sheet.class_, sheet.level, sheet.extra) == ("Magic User", 4, {"goal": "find hp 3"})
    assert sheet.counters["torches"] == 6
    game.do("undo")
    assert game.table == before


def test_a_note_runs_to_the_end_of_the_line(game):
    game.do("set anna goal to reach the tower at level 3")
    assert game.creature("Anna").sheet.extra == {"goal": "reach the tower at level 3"}


def test_a_numbered_monster_is_set(game):
    game.do("add 4 goblin", "set goblin 2 ac 5")
    assert game.creature("Goblin 2").sheet.ac == 5


def test_an_empty_party_is_told_how_to_add_someone(game):
    game.do("remove party")
    assert suggestions(game.table)[0] == "add pc Hild hp 8 rolled"
