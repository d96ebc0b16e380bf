import pytest

from tablesession.parsing.sheets.key_hints import mistyped_key

SLIPS = {
    "str": "strenght stength Strengh srt strr",
    "level": "levle levl leval elvel levell",
    "class": "clas calss",
    "int": "inteligence inteligance",
    "dex": "dexterty dextarity dxe",
    "con": "constituion consitution",
    "cha": "charsima carisma",
    "damage": "damge danage dammage",
    "thac0": "thaco",
    "skills": "skils sklils",
    "morale": "morael moralle",
    "initiative": "initative intiative",
    "ac": "armour-clas armur_class",
    "hp": "hit_ponts",
    "saves": "svaes",
}
REAL = """chat char chart lever moral morals shills spills skulls spells slaves staves clans claws glass fame
    mane mana formal norman person personal personality ability country encounters trading tracking initiate
    intelligent status states stars wins wit unit coin icon max_mp maxmp min_hp temp_hp current_xp mp xp
    damaged aspects institution roughness wages sex hex dev star defence race age turning construction"""


@pytest.mark.parametrize("meant", SLIPS)
def test_a_slip_is_known(meant):
    for slip in SLIPS[meant].split():
        assert mistyped_key(slip) == meant, slip


def test_a_real_word_is_no_slip():
    assert [word for word in REAL.split() if mistyped_key(word)] == []
