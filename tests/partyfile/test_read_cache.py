"""What was read before is not read again, and what has changed is."""

import pytest

from tablesession.partyfile.prep import prep_keys
from tablesession.partyfile.read import read_party
from tablesession.refusal import Unusable
from tests.newer_keys import forget_readings
from tests.partyfile.texts import HILD, errors, notices, party

PREP = """
[[monster]]
name = "Imp"
hp = 2
levle = 3
[[monster]]
name = "Orc"
hp = 5
[[encounter]]
name = "den"
monsters = ["2 imps"]
"""


@pytest.fixture
def monsters_read(monkeypatch):
    names = []
    read_own_sheet = prep_keys.read_own_sheet

    def noting(keys, *others, **options):
        names.append(keys["name"])
        return read_own_sheet(keys, *others, **options)

    monkeypatch.setattr(prep_keys, "read_own_sheet", noting)
    return names


def test_an_edit_reads_only_the_entry_that_changed_and_keeps_every_notice(monsters_read):
    told = notices(HILD + PREP)
    assert notices(HILD + PREP.replace("hp = 5", "hp = 6")) == told != []
    assert monsters_read == ["Imp", "Orc", "Orc"]


def test_a_save_reads_no_prep_even_in_a_later_sitting(new_game, monsters_read):
    game = new_game(party=HILD + PREP)
    game.do("damage hild 1")
    forget_readings()
    monsters_read.clear()
    game.do("save")
    assert monsters_read == []
    assert party(game.path.read_text()).characters[0].hp == 10


def test_a_read_back_reads_prep_that_the_save_has_disturbed():
    old = read_party(HILD + PREP, "party.toml")
    with pytest.raises(Unusable, match='monster "Orc", hp'):
        read_party(HILD + PREP.replace("hp = 5", 'hp = "lots"'), "party.toml", saved_over=old)


def test_true_is_not_taken_for_a_remembered_one():
    assert party(HILD + "dex = 1").characters[0].abilities["dex"] == 1
    assert "whole number" in errors(HILD + "dex = true")


def test_an_unchanged_encounter_is_tried_again_once_its_monster_has_gone():
    assert "is no [[monster]]" not in " ".join(notices(HILD + PREP))
    assert "is no [[monster]]" in " ".join(notices(HILD + PREP.replace("Imp", "Rat")))
