import pytest

from tablesession.rules.registry import BUILT_IN, systems_of, table_system
from tests.game import ROOT, play
from tests.rules.tables import table

SYSTEM_EXAMPLES = [path for path in sorted((ROOT / "examples").glob("*.toml")) if path.stem != "adventure"]


@pytest.mark.parametrize("path", SYSTEM_EXAMPLES, ids=lambda path: path.stem)
def test_each_example_opens_and_plays_the_checks_in_its_heading(new_game, path):
    text = path.read_text(encoding="utf-8")
    game = new_game(party=text)
    assert len(game.session.opening.lines) == 1
    outcomes = [game.do(line[4:]).outcome for line in text.splitlines() if line.startswith("#   ")]
    assert len(outcomes) >= 2 and all(outcomes)


@pytest.mark.parametrize(
    ("system", "figures"),
    [
        ("ocho", ["≤4   ≤3", "3d6  2d6"]),
        ("alternity", ["rope 12/6/3"]),
        ("skill-score", ["13   15", "rope 13/18/23"]),
        ("d20", ["+2   +0", "rope +2"]),
        ("d20-steps", ["rope +0+d6"]),
        ("ogres", ["+3    ·"]),
    ],
)
def test_the_sheet_shows_what_the_system_needs(game, system, figures):
    game.edit('"ocho"', f'"{system}"')
    game.do("set anna aspect str")
    assert all(figure in game.says("show anna") for figure in figures)


def test_the_tables_own_system_comes_first():
    settings = table(9, top='system = "ladder"').table.settings
    assert table_system(settings).name == "ladder"
    assert list(systems_of(settings)) == [
        "ladder",
        "under",
        "ocho",
        "alternity",
        "skill-score",
        "d20",
        "d20-steps",
        "ogres",
        "modern",
    ]


@pytest.mark.parametrize(
    ("habit", "names"),
    [
        ("skills_first", {"alternity", "skill-score", "ladder"}),
        ("needs_no_subject", {"ladder"}),
        ("modern_bonuses", {"skill-score", "d20", "d20-steps", "modern"}),
        ("two_abilities", {"ocho"}),
    ],
)
def test_which_systems_have_each_habit(habit, names):
    assert {name for name, system in BUILT_IN.items() if getattr(system, habit)} == names


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_systems_example_can_be_played(name):
    context = table(9, 'dex = 9\naspect = "str"')
    call = play(f"check a {BUILT_IN[name].example} using {name}", context)
    assert call.outcome in call.tones
