import pytest

from tablesession.plain import text_of


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("three goblins", 3),
        ("a dozen goblins", 12),
        ("half a dozen goblins", 6),
        ("twenty five goblins", 25),
        ("goblin x3", 3),
        ("3 × goblin", 3),
        ("2 more goblins", 2),
        ("another goblin", 1),
        ("the goblin", 1),
    ],
)
def test_a_count_as_it_is_said(game, words, count):
    game.do(f"add {words}")
    assert [(foe.kind, foe.sheet.hp) for foe in game.table.on_side("foes")] == [("Goblin", 5)] * count


@pytest.mark.parametrize(
    "words",
    ["old porter ally hp 5 ac 6", "old porter with 5 hp and ac 6 to the party", "ally old porter 5 hp 6 ac"],
)
def test_the_side_and_the_stats_as_they_are_said(game, words):
    game.do(f"add {words}")
    porter = game.creature("Old Porter")
    assert (porter.role, porter.sheet.hp, porter.sheet.ac) == ("ally", 5, 6)


@pytest.mark.parametrize(
    ("words", "offers"),
    [
        ("3 gobiln", ["add 3 goblin", 'add 3 "gobiln"']),
        ("goblin 3", ["add 3 goblin", 'add "goblin 3"']),
        ("two headed troll", ["add 2 headed troll", 'add "two headed troll"']),
        ("orc moral 7", ["add orc morale 7", 'add orc "moral" 7']),
        ("goblin and 2 imps hp 3", ["add goblin; add 2 imps hp 3"]),
        ("the", []),
        ('""', []),
    ],
)
def test_a_doubtful_name_is_refused(game, words, offers):
    reply = game.session.do(f"add {words}")
    assert not reply.ok
    assert list(reply.offers) == offers


def test_a_name_that_is_a_word_for_several_gets_a_notice(new_game):
    game = new_game('[[character]]\nname = "Pcs"\nhp = 3')
    assert '"Pcs" is also a word for several' in text_of(game.session.opening)
    assert '"Foes" is also a word for several' in game.says("add foes hp 3")


def test_attack_before_a_bonus_is_to_hit(game):
    game.do("add orc hp 9 attack +4")
    assert game.creature("Orc").sheet.to_hit == 4


def test_an_npc_is_asked_its_side(game):
    assert game.session.do("add npc Tobin hp 4").offers == ["add ally Tobin hp 4", "add Tobin hp 4"]


def test_a_monsters_description_adds_nobody(game):
    assert "`add` in full" in game.refuses("A stooped crone draped in dripping weed.")


def test_an_encounter_joins_kinds_with_and_and_names_each_in_the_singular(new_game):
    game = new_game("""
        [[monster]]
        stats = "Sewer Rats (3d6): AC 7; HD 1/2; hp 2 each"
        [[encounter]]
        name = "hall"
        monsters = "2 sewer rats and a goblin"
    """)
    game.do("fight hall")
    foes = {foe.name: foe.sheet.hp for foe in game.table.on_side("foes")}
    assert foes == {"Sewer Rat 1": 2, "Sewer Rat 2": 2, "Goblin": 5}
