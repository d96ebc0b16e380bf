import pytest

from tablesession.model.sheet import Sheet, Skill
from tablesession.parsing.sheets.key_kinds import field_key
from tablesession.parsing.sheets.key_table import SHEET_KEYS
from tablesession.parsing.sheets.sheet_keys import is_sheet_key, read_sheet, revive_notes, write_sheet
from tablesession.parsing.values import Hint, Problems, a_number, a_text
from tests.newer_keys import DEFENCE, KIT, reserve

FULL = {
    "name": "Hild",
    "class": "Fighter",
    "level": 3,
    "hp": 4,
    "max_hp": 9,
    "temp_hp": 2,
    "hd": "3d8",
    "ac": 0,
    "dv": 2,
    "to_hit": 1,
    "thac0": 19,
    "attack_ability": "dex",
    "damage": "1d8",
    "attacks": "2 x fist (1d3)",
    "weapons": ["bow +1 (1d6)"],
    "initiative": -1,
    "morale": 8,
    "training": 2,
    "aspect": "str",
    "normal": ["dex", "con"],
    "wis": 9,
    "str": 16,
    "int": 8,
    "dex": 7,
    "con": 6,
    "cha": 5,
    "bonuses": {"str": 3},
    "saves": {"death": 12},
    "save_as": "F3",
    "skills": {"climb": {"ability": "dex", "ranks": 2}, "hide": {"percent": 20}},
    "counters": {"gp": 0, "luck": "2/3"},
    "gear": ["6 torches", "rope"],
    "spells": ["sleep (1/2)", "web"],
    "share": 0.5,
    "xp_bonus": 10,
    "next_level": 4000,
    "hit_die": "d8",
    "Mood": "dark",
}


def read(keys, **options):
    problems = Problems()
    return read_sheet({"name": "Hild"} | keys, "Hild", problems, **options), problems


def test_every_key_is_written_back_as_it_was_read():
    sheet, problems = read(FULL)
    assert (problems.errors, problems.notices) == ([], [])
    assert list(write_sheet(sheet).items()) == list(FULL.items())
    assert SHEET_KEYS.keys() - FULL.keys() == {"cur_hp"}


@pytest.mark.parametrize("name", sorted(SHEET_KEYS.keys() - {"name"}))
def test_taking_a_key_off_leaves_the_others(name):
    sheet, _ = read(FULL)
    gone = {"hp", "max_hp"} if name in ("hp", "max_hp", "cur_hp") else {name}
    left = {key: value for key, value in FULL.items() if key not in gone}
    assert write_sheet(SHEET_KEYS[name].take_off(sheet)) == left


@pytest.mark.parametrize(
    ("keys", "fields"),
    [
        ({"Armor Class": "5", "LVL": 2.0}, {"ac": 5, "level": 2}),
        ({"stats": {"Strength": 9}}, {"abilities": {"str": 9}}),
        ({"stats": "good"}, {"extra": {"stats": "good"}}),
        ({"hd": 0.5, "dmg": "2-7"}, {"hd": "1d4", "damage": "1d6+1"}),
        (
            {"skills": {"hide": "35%", "ride": 2}},
            {"skills": {"hide": Skill(percent=35), "ride": Skill(ranks=2)}},
        ),
        ({"counters": {"gp": "1,250"}}, {"counters": {"gp": 1250}}),
        ({"hp": 1}, {"max_hp": 1}),
        ({"cur_hp": 4}, {"max_hp": 4}),
        ({"hp": "-2/9"}, {"hp": -2, "max_hp": 9}),
        ({"hp": 9, "cur_hp": 4}, {"hp": 4, "max_hp": 9}),
        ({"hp": 9, "max_hp": 9}, {"hp": 9, "max_hp": 9}),
        ({"hp": 9, "cur_hp": 4, "max_hp": 9}, {"hp": 4, "max_hp": 9}),
    ],
)
def test_keys_as_people_write_them(keys, fields):
    sheet, problems = read(keys)
    assert (sheet, problems.errors, problems.notices) == (Sheet("Hild", **fields), [], [])


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ({"hp": 0}, "Hild, hp: found 0. The maximum needs to be at least 1"),
        ({"hp": 10, "max_hp": 9}, "found 10/9."),
        ({"hp": "2d8"}, "It needs a whole number"),
        ({"hp": "3/9", "max_hp": 9}, "as current/maximum, and max_hp too"),
        ({"hp": 5, "cur_hp": 4, "max_hp": 9}, "all different"),
        ({"thac0": 19, "to_hit": 2}, "they disagree"),
        ({"aspect": "dex", "normal": "dex con"}, "both aspect and normal"),
        ({"normal": ["dex", "dexterity"]}, "two different abilities"),
        ({"normal": "dex con wis"}, "two different abilities"),
        ({"level": 2, "lvl": 2}, "found both level and lvl"),
        ({"str": 9, "stats": {"str": 9}}, "found str twice"),
        ({"ac": True}, "found true."),
        ({"ac": 1000}, "from -999 to 999"),
        ({"str": 1000}, "from 0 to 999"),
        ({"bonuses": {"luck": 1}}, "It needs an ability"),
        ({"skills": {"hide": {"rank": 1}}}, "Did you mean ranks?"),
    ],
)
def test_each_mistake_is_named_once(keys, error):
    _, problems = read(keys)
    [found] = problems.errors
    assert error in found


def test_a_monsters_hit_points_may_be_dice():
    assert read({"hp": "2d8+1"}, monster=True)[0] == Sheet("Hild", hd="2d8+1")


def test_a_slip_is_pointed_out_unless_the_key_is_there_too():
    assert read({"levle": 2})[1].hints == [Hint("Hild", "levle", "level")]
    assert read({"levle": 2, "lvl": 3})[1].hints == []


@pytest.fixture
def newer(monkeypatch):
    reserve(monkeypatch, KIT, DEFENCE, field_key("talent", a_text, field="aspect", since=2))


@pytest.mark.parametrize(
    ("keys", "fields"),
    [
        ({"Kit": ["rope"], "counters": {"gp": 2}}, {"counters": {"gp": 2, "rope": 1}}),
        ({"baggage": "rope", "mood": "dark"}, {"counters": {"rope": 1}, "extra": {"mood": "dark"}}),
        ({"defence": "3"}, {"dv": 3}),
    ],
)
def test_a_readable_note_comes_alive_as_the_file_would_read_it(request, keys, fields):
    old, _ = read(keys)
    assert revive_notes(old) == old
    request.getfixturevalue("newer")
    new, problems = read(keys)
    assert revive_notes(old) == new == Sheet("Hild", **fields)
    assert (problems.errors, problems.notices) == ([], [])


@pytest.mark.parametrize(
    ("keys", "notes"),
    [
        ({"Defence": "high"}, ["Defence"]),
        ({"kit": ["rope", 2.5]}, ["kit"]),
        ({"kit": ["rope"], "counters": {"rope": 4}}, ["kit"]),
        ({"talent": "dex", "normal": "dex con"}, ["talent"]),
        ({"kit": "rope", "baggage": "tent"}, ["kit", "baggage"]),
    ],
)
def test_an_unreadable_or_clashing_note_stays_a_note(request, keys, notes):
    old, _ = read(keys)
    request.getfixturevalue("newer")
    new, problems = read(keys)
    assert revive_notes(old) == new == old == read(write_sheet(new))[0]
    assert list(new.extra) == notes
    assert problems.errors == []
    for note, notice in zip(notes, problems.notices, strict=True):
        assert notice.startswith(f"Hild, {note}: found")
        assert notice.endswith(f'"{note}" is kept as a note.')


def test_one_unreadable_note_does_not_hold_back_another(newer):
    sheet = Sheet("Hild", extra={"defence": "high", "kit": "rope"})
    assert revive_notes(sheet) == Sheet("Hild", counters={"rope": 1}, extra={"defence": "high"})


def test_a_note_and_a_value_under_one_key_are_both_written(monkeypatch):
    reserve(monkeypatch, field_key("guard", a_number(), field="dv", since=2))
    written = write_sheet(Sheet("Hild", dv=2, extra={"guard": "high"}))
    assert (written["guard"], written["guard note"]) == (2, "high")


def test_sheet_keys_are_known_by_any_spelling():
    assert all(map(is_sheet_key, ["Hit Points", "armor-class", "Wisdom", "attributes"]))
    assert not is_sheet_key("mood")
