"""Sheets with natural keys and shorthand save, whatever play or the first release has made of them."""

import shutil
from random import Random

import pytest

from tablesession.partyfile.read import read_party
from tablesession.plain import text_of
from tablesession.session import Session
from tests.game import ROOT, Game

# Keys of one row mean the same or rival each other, so a sheet takes several from a row.
KEYS = (
    ('class = "Fighter 5"', 'class = "Thief 3 (Scout)"', 'class = "Rogue 4 / Bard 1"', "level = 2"),
    ("str = +3", "dex = 0", 'str = "18/76"', 'wis = "16 (+5)"', "bonuses = { dex = 2 }"),
    ('save = "F4"', "save = 14", "sv = 12", 'saves = "F2"', "saves = { poison = 3 }", 'save_as = "C1"'),
    ("attack_bonus = 3", 'ab = "+2"', "to_hit = 2", "thac0 = 17", '"ab note" = 1'),
    ('attack = "bite 1d6"', 'attacks = "claw 1d3"', 'weapon = "sword 1d8"', 'weapons = ["bow 1d6"]'),
    ('inventory = ["6 torches", "rope"]', 'equipment = "lamp, 2 torches"', 'gear = ["rope"]', "gear = []"),
    ('rages = "3/3"', "counters = { rages = 1 }", 'arrows = "12/20"', 'items = ["2 rages"]'),
)
HIT_POINTS = (
    "hp = 9",
    'hp = "11 (2d8+2)"',
    'stats = "HD 2, Att claw (1d3), Save F2"',
    'stats = "AC 6, HD 2* (9hp), Att 2 x claw (1d3), THAC0 18, SV D12 W13 P14 B15 S16, ML 9"',
)
LINES = """level hild d8; set hild level 1; set hild class Cleric; set hild str 12; set hild dex 3;
    set hild bonuses.str 1; set hild saves.death 4; set hild saves none; set hild saves 11; set hild saves F3;
    set hild save_as none; set hild save_as T2; set hild to_hit none; set hild to_hit 4; set hild thac0 16;
    set hild thac0 none; set hild attacks none; set hild attacks 2; set hild weapons none; set hild sling 1d4;
    give hild osk sword; give hild osk bow; give osk hild axe; give hild osk all; give hild osk 2 torches;
    set hild gear none; set hild gear also pole; spend hild 1 rages; gain hild 1 rages; set hild rages none;
    set hild rages 2/4; gain hild 2 arrows; set hild "ab note" none; set hild "equipment note" none;
    rest 8h; damage hild 3; heal hild 9; set hild max_hp 7; set hild ac 5; set hild hd 3; set hild hd none;
    side hild; promote hild; save; save; save; undo"""


def random_party(random):
    kind = random.choice(["character", "retainer"])
    pairs = [pair for row in random.sample(KEYS, 4) for pair in random.sample(row, random.randint(1, 3))]
    by_key = {pair.partition(" =")[0]: pair for pair in pairs}
    points = "hp = 9" if kind == "character" else random.choice(HIT_POINTS)
    osk = '[[character]]\nname = "Osk"\nhp = 9\nweapon = "axe 1d6"'
    return "\n".join([osk, f"[[{kind}]]", 'name = "Hild"', points, *by_key.values(), ""])


@pytest.mark.parametrize("seed", range(40))
def test_any_play_on_such_a_sheet_is_saved(tmp_path, seed):
    random = Random(seed)
    text = random_party(random)
    lines = [line.strip() for line in random.choices(LINES.split(";"), k=10)]
    with Game(tmp_path, text) as game:
        for line in [*lines, "save copy.toml", "save"]:
            reply = game.session.do(line)
            assert reply.ok or not line.startswith("save"), f"{text}\n{lines}\n{text_of(reply)}"
        assert read_party(game.path.read_text(), "party.toml").play in (game.table, None)


def test_notes_that_the_first_release_played_around_are_kept_and_saved(tmp_path):
    """It played: set hild thac0 15; set hild saves.death 4; set hild weapons "bow 1d6"; gain hild 1 rages"""
    shutil.copytree(ROOT / "tests/fixtures/format-1-natural", tmp_path, dirs_exist_ok=True)
    session = Session(tmp_path / "party.toml")
    hild = session.table.creatures[0].sheet
    assert (hild.thac0, hild.save_as, hild.saves, hild.counters) == (15, "F4", {"death": 4}, {"rages": 1})
    assert [weapon.name for weapon in hild.weapons] == ["bow"]
    assert hild.extra == {"attack_bonus note": 3, "weapon note": "sword 1d8", "rages note": "3/3"}
    assert session.do("save").ok
    session.close()
