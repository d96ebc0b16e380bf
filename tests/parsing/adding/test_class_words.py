import pytest


@pytest.mark.parametrize(
    ("said", "name", "class_", "level"),
    [
        ("Thrain dwarf fighter 3 hp 20", "Thrain", "Dwarf fighter", 3),
        ("Bo, fighter, hp 9", "Bo", "Fighter", 1),
        ("Old Cy the thief", "Old Cy", "Thief", 1),
        ("Di magic user rolled", "Di", "Magic user", 1),
        ("Hal, a level 2 fighter", "Hal", "Fighter", 2),
        ("Ivo tinker 2", "Ivo", "Tinker", 2),
        ("Jo hp 3 race elf wizard 2", "Jo", "Wizard", 2),
        ("Gil Elf Friend class Bard", "Gil Elf Friend", "Bard", 1),
        ('"Tuck the Monk" cleric', "Tuck the Monk", "Cleric", 1),
        ("Ranger thief", "Ranger", "Thief", 1),
    ],
)
def test_a_class_needs_no_key(new_game, said, name, class_, level):
    game = new_game("[classes.Tinker]\nac = 7")
    game.do(f"add pc {said}")
    sheet = game.creature(name).sheet
    assert (sheet.class_, sheet.level) == (class_, level)


def test_a_name_may_hold_a_class_in_its_middle(game):
    game.do("add pc Gil Elf Friend hp 3")
    assert not game.creature("Gil Elf Friend").sheet.class_
