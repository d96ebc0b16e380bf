import pytest

from tests.moves.watching import REST

NIGHT = '\n[night]\neat = "rations"\nheal = "2"\n'
ODO = '\n[[character]]\nname = "Odo"\nhp = 30\nspells = ["web"]\ngear = ["40 iron rations"]\n'


def count(game, name, counter):
    return game.creature(name).sheet.tallies[counter]


def nights_in(game, *lines):
    game.do("set odo hp 1", *lines)
    return (game.hp("Odo") - 1) // 2


@pytest.fixture
def camp(new_game):
    return new_game(NIGHT + ODO)


def test_a_night_refills_feeds_heals_and_ends_temporary_hit_points(camp):
    camp.do("spend odo web", "damage boris 5", "gain cleo 3 temp hp", "rest 8h")
    assert (count(camp, "Odo", "web"), camp.hp("Boris"), camp.creature("Cleo").sheet.temp_hp) == (1, 17, 0)
    assert (count(camp, "Anna", "rations"), count(camp, "Odo", "iron rations")) == (1, 37)
    assert (camp.table.woke_at, camp.table.turn) == (8 * 3600, 1)


@pytest.mark.parametrize(
    ("lines", "nights"),
    [
        (["rest 5h"], 0),
        (["rest 6h"], 1),
        (["rest 24h"], 1),
        (["rest 3 days"], 3),
        (["rest 8h", "rest 8h"], 2),
        (["rest 3h"] * 2, 1),
        (["rest 3h"] * 4, 1),
        (["rest 3h", "wait 2t", "rest 3h"], 1),
        (["rest 3h", "wait 2h", "rest 3h"], 0),
        (["rest 5t"] * 8, 0),
        (["threat wolf 3h", "rest 6h"], 0),
        (["threat wolf 3h", "rest 6h", "fight", "end", "rest"], 1),
        (["threat wolf 7h", "rest 14h", "rest"], 1),
        (["threat wolf 7h", "rest 8h", "wait 2h"], 1),
        (["threat wolf 7h", "rest 8h", "rest 1t"], 1),
        (["threat wolf 5h", "rest 8h", "wait 4h", "rest 1h"], 0),
        (["threat wolf 8h", "rest 8h"], 1),
        (["threat wolf 30h", "rest 3 days", "rest"], 3),
        (["threat wolf 3h", "camp", "camp"], 1),
        (["wait 1 day"], 0),
    ],
)
def test_how_many_nights_some_rests_make(camp, lines, nights):
    assert nights_in(camp, *lines) == nights


def test_the_hungry_do_not_heal_until_they_eat(new_game):
    game = new_game(NIGHT)
    game.do("damage party 3", "rest 8h")
    assert [game.hp(name) for name in ("Anna", "Boris", "Cleo")] == [8, 19, 2]
    game.do("rest 8h")
    assert game.effects("Cleo") == game.effects("Anna") == ["hungry"]
    game.do("gain cleo 1 rations", "rest 8h")
    assert (game.effects("Cleo"), game.hp("Cleo"), game.effects("Anna")) == ([], 4, ["hungry"])


def test_a_meal_by_hand_ends_hunger(new_game):
    game = new_game(NIGHT)
    game.do("travel 2 days", "gain party 1 rations", "gain boris 1 torch", "boris loses a torch")
    game.do("cleo eats a ration")
    assert (game.effects("Cleo"), game.effects("Boris")) == ([], ["hungry"])


def test_the_absent_and_the_dead_neither_eat_nor_heal(camp):
    camp.do("damage boris 5", "away boris", "dead cleo", "rest 8h")
    assert (camp.hp("Boris"), count(camp, "Odo", "iron rations")) == (15, 39)


def test_healing_takes_typed_faces(new_game):
    game = new_game('\n[night]\nheal = "1d3"\n')
    game.do("damage anna,boris 5", "camp = 1 3")
    assert (game.hp("Anna"), game.hp("Boris")) == (5, 18)


def test_a_light_does_not_break_a_rest_and_a_long_rest_saves_it(new_game):
    game = new_game(REST)
    game.do("light anna", "wait 3t", "rest 5t")
    assert (game["elapsed"], game.left) == (8 * 600, {})
    reply = game.do("gain anna torch", "light anna", "rest 8h")
    assert list(game.left.values()) == [3600] and reply.offers[0].startswith("resume")


@pytest.mark.parametrize(
    "line", ["camp", "make camp", "sleep", "party sleeps for the night", "long rest", "we camp for the night"]
)
def test_a_camp_lasts_until_dawn(game, line):
    game.do(line)
    assert game["elapsed"] == game.table.woke_at == 22 * 3600


def test_a_late_camp_says_that_it_is_no_night(game):
    game.do("wait until 02:00")
    assert "short of a night" in game.says("camp")


def party_of(system, more=""):
    return f'system = "{system}"\n[[character]]\nname = "Odo"\nhp = 9\n{more}'


@pytest.mark.parametrize(
    ("more", "effects"),
    [
        ("", []),
        ('gear = ["1 rations"]', ["hungry"]),
        ('[night]\neat = "rations"', ["hungry"]),
        ('gear = ["1 rations"]\n[night]\neat = false', []),
    ],
)
def test_a_games_default_starves_only_those_who_count_rations(new_game, more, effects):
    game = new_game(party=party_of("ose", more))
    game.do("travel 2 days")
    assert game.effects("Odo") == effects


@pytest.mark.parametrize(("system", "after_a_night"), [("ose", 1), ("5e", 9), ("shadowdark", 9)])
def test_the_packaged_games_heal_as_they_play(new_game, system, after_a_night):
    game = new_game(party=party_of(system))
    game.do("damage odo 8", "camp")
    assert game.hp("Odo") == after_a_night
    game.do("downtime 8 days")
    assert game.hp("Odo") == 9
