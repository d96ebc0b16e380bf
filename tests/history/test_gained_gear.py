"""The first release played this game, with "6 torches", "4 oil" and "3 rations" in Odo's `gear` note:

gain odo 2 torches; gain odo 4 oil; spend odo 1 oil; spend odo 1 rations (a counter of the file);
gain pip 6 torches (as his note lists); light pip; set odo name Ada
"""

import shutil

from tablesession.plain import text_of
from tablesession.session import Session
from tests.game import ROOT


def test_what_play_gained_is_added_to_what_the_note_listed(tmp_path):
    shutil.copytree(ROOT / "tests/fixtures/format-1-gear", tmp_path, dirs_exist_ok=True)
    session = Session(tmp_path / "party.toml")
    assert "Ada: torches now 8" in text_of(session.opening)
    assert "Pip: the 6 torches that play gained are taken for" in text_of(session.opening)
    counts = [creature.sheet.counters for creature in session.table.creatures]
    assert counts == [{"torches": 8, "oil": 3, "rations": 2}, {"torches": 5}]
    assert session.do("save").ok
    assert '"8 torches"' in (tmp_path / "party.toml").read_text()
    assert session.do("undo 7").ok
    assert session.table.creatures[0].sheet.counters == {"torches": 6, "oil": 4, "rations": 3}
    session.close()
