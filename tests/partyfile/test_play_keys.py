import tomllib

import pytest
import tomli_w

from tablesession.partyfile.read import read_party
from tablesession.partyfile.saving.write import saved_text
from tests.game import ROOT
from tests.partyfile.texts import HILD, errors

VERSION_1 = (ROOT / "tests/fixtures/format-1/saved.toml").read_text(encoding="utf-8")


def table_in(text):
    return read_party(text, "saved.toml").play


def test_version_1_opens_and_is_saved_as_version_2():
    table = table_in(VERSION_1)
    assert table.elapsed == 9010
    text = saved_text(table)
    assert tomllib.loads(text)["play"]["version"] == 2
    assert table_in(text) == table


def test_a_foe_of_version_1_keeps_its_notes_under_any_key():
    notes = {"spells": 3.5, "attacks": "as it likes", "gear": {"odd": ["things"]}}
    keys = tomllib.loads(VERSION_1)
    keys["play"]["creatures"][-1]["sheet"] |= notes
    foe = table_in(tomli_w.dumps(keys)).creatures[-1]
    assert notes.items() <= foe.sheet.extra.items()


@pytest.mark.parametrize(
    ("play", "cause"),
    [
        ("version = 3", "newer"),
        ("version = 0", "no version"),
        ("elapsed = 60", "no version"),
        ("version = 2\nlast_id = -1", "ids of their own"),
        ("version = 2\ncreatures = [{ id = 1, sheet = { name = 'Hild' } }]", "ids of their own"),
        ("version = 2\ntimers = [{ name = 'x', kind = 'task', due = 0, span = 9, least = 9 }]", "time left"),
        ("version = 2\nfight = { round = 1, active = [7] }", "one go for each"),
        ("version = 2\nelapsed = 60\nwandering_due = 60", "later than elapsed"),
        ("version = 2\nrested_at = 1", "later than elapsed"),
        (
            "version = 2\nlast_id = 1\ncreatures = [{ id = 1, role = 'foe', sheet = { name = 'HILD' } }]",
            "the name of a foe",
        ),
    ],
)
def test_a_broken_play_is_named_with_the_way_out(play, cause):
    told = errors(f"{HILD}[play]\n{play}")
    assert cause in told
    assert told.endswith("Without its [play] tables the file opens as a new game.")
