from tests.partyfile.texts import HILD, errors, notices

GOBLIN = "[monster.Goblin]\nhp = 4\n"


def test_an_encounter_must_read_as_an_add_line():
    assert "from 1" in errors('[encounter.den]\nmonsters = ["0 imp"]')


def test_only_a_monster_with_no_hit_points_is_pointed_out():
    (notice,) = notices(HILD + GOBLIN + '[encounter.den]\nmonsters = ["2 goblin", "imp hp 3", "3 gobiln"]')
    assert '"3 gobiln" is no [[monster]], so has no hp. Did you mean Goblin?' in notice


def test_a_ruling_that_cannot_be_played_is_only_pointed_out():
    (notice,) = notices(HILD + '[rulings]\nleap = "str"\nfly = "wings"')
    assert notice.startswith("party.toml, [rulings], fly: ")
