"""`tablesession` alone: choosing a campaign, and making a party."""

import os
import subprocess
import sys
import tomllib
from contextlib import ExitStack
from pathlib import Path

import pytest

from tablesession.partyfile.finding import party_files
from tablesession.session.recent import recent_campaigns, remember_campaign
from tablesession.session.starting import free_path
from tablesession.ui.forms.start_app import StartApp
from tests.game import PARTY, TABLESESSION


@pytest.fixture
def start(tmp_path, desk, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with ExitStack() as opened:
        yield lambda: desk(app=StartApp(Path(), opened))


def written(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


def test_only_party_files_are_listed(tmp_path):
    files = {
        "party.toml": PARTY,
        "broken.toml": "[[character]]\nname = Hild",
        "one.toml": 'name = "Hild"\nstr = 9',
        "pyproject.toml": '[project]\nname = "x"\n[tool.x]\nsystem = 1',
        "netlify.toml": 'name = "site"\n[build]\ncommand = "make"',
        "notes.txt": PARTY,
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "folder.toml").mkdir()
    assert [path.name for path in party_files(tmp_path)] == ["broken.toml", "one.toml", "party.toml"]


def test_recent_campaigns_are_latest_first_without_the_missing(tmp_path):
    first, second, gone = (tmp_path / f"{name}.toml" for name in "abc")
    first.touch()
    second.touch()
    for path in (first, second, gone, first):
        remember_campaign(path)
    assert recent_campaigns() == [first, second]


def test_a_new_file_takes_no_name_that_is_in_use(tmp_path):
    (tmp_path / "hilds-band.toml").touch()
    (tmp_path / "hilds-band-2.tablesession").touch()
    assert free_path("../Hild's Band!", tmp_path) == tmp_path / "hilds-band-3.toml"
    assert free_path("???", tmp_path).name == "party.toml"


def test_a_file_that_cannot_be_opened_is_explained_and_another_opens(tmp_path, start):
    (tmp_path / "a.toml").write_text('name = "[bold]A[/x]"\n[[character]]\nname = "Al"\nac = "[b]x[/y]"')
    (tmp_path / "b.toml").write_text(PARTY)
    app = start()
    screen = app.type("\n")
    assert "[bold]A[/x]" in screen and "[b]x[/y]" in screen
    assert "Anna takes 2" in app.type("<down>\nd anna 2\n")
    assert recent_campaigns() == [tmp_path / "b.toml"]


def test_the_demo_leaves_nothing(tmp_path, start):
    assert "This is the demo" in start().type("d\n")
    assert not list(tmp_path.iterdir()) and not recent_campaigns()


def test_armour_is_asked_for_only_where_the_game_does_not_say(tmp_path, start):
    app = start()
    assert "lower is better" not in app.type("\nBell\n")
    assert "lower is better" in app.type("m")
    app.type("\n<down>\n\n")
    combat = {"armour_class": "ascending"}
    assert written(tmp_path / "bell.toml") == {"name": "Bell", "system": "modern", "combat": combat}


def test_escape_does_not_drop_a_half_made_character_unasked(tmp_path, start):
    app = start()
    assert "not in the party yet" in app.type("\nBell<ctrl+s>Hild<escape>")
    app.type("<ctrl+s><escape>")
    assert app.app.screen is app.app.play
    assert written(tmp_path / "bell.toml")["character"][0]["name"] == "Hild"


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_four_rolled_characters_from_an_empty_folder_in_one_burst(tmp_path, monkeypatch):
    from scripts.pseudo_terminal import PseudoTerminal

    monkeypatch.chdir(tmp_path)
    classes = {"Hild": "Fighter", "Wren": "Thief", "Odo": "Cleric", "[b]Mab[/x]": "Elf"}
    sheets = [f"{name}\r{class_}\r1d6\r7\x12\r\r\r" for name, class_ in classes.items()]
    keys = "\rBell\r\r\r" + "".join(sheets) + "\x1b"
    assert len(keys) - len("".join(classes)) <= 80
    with PseudoTerminal(TABLESESSION) as terminal:
        terminal.expect("New party")
        terminal.type(keys)
        terminal.expect("? help")
        for name in classes:
            terminal.expect(name)
    characters = written(tmp_path / "bell.toml")["character"]
    assert {each["name"]: each["class"] for each in characters} == classes
    for each in characters:
        assert all(3 <= each[score] <= 18 for score in ("str", "dex", "con", "int", "wis", "cha"))


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ("ose", "ose"),
        ("ocho", "ocho"),
        ("ogres", "ogres"),
        ("oo", "ocho"),
        ("d20-", "d20-steps"),
        ("5e", "5e"),
    ],
)
def test_a_game_is_chosen_by_typing_its_name(tmp_path, start, typed, game):
    start().type(f"\n\n{typed}<ctrl+s>")
    assert written(tmp_path / "our-campaign.toml")["system"] == game


def test_a_party_is_made_with_the_mouse(tmp_path, start):
    app = start()
    app.click("New party")
    app.click("Shadowdark")
    app.click("On to the characters")
    app.type("Hild")
    assert "In the party: Hild" in app.click("Add to the party")
    assert written(tmp_path / "our-campaign.toml")["system"] == "shadowdark"


def test_a_named_party_imports_no_form():
    code = "import sys, tablesession.ui.app; print([name for name in sys.modules if '.forms' in name])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
