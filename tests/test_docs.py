"""The docs are played, so that they stay true."""

import re

import pytest

from scripts.reference import PAGE, reference
from tablesession.commands.catalogue import COMMANDS
from tablesession.partyfile.read import read_party
from tests.game import ROOT, SAMPLE


def blocks(page, language):
    return re.findall(
        f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL
    )


def test_the_command_reference_is_current():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run: python -m scripts.reference"


def test_the_tutorial_plays_as_it_says(new_game):
    game = new_game(party=SAMPLE)
    told = "\n".join(
        game.says(line) for block in blocks("tutorial.md", "text") for line in block.splitlines()
    )
    events = "IN TIME.*SUCCESS.*DONE.*HIT.*damage g1 1d8.*DOWN.*HOLDS.*stunned ends.*rest is broken.*ferryman"
    assert re.search(events, told, re.DOTALL) and "guard ARRIVES" in told
    assert (game.hp("Hild"), game.hp("Wren")) == (18, 5)


@pytest.mark.parametrize("block", blocks("attacks.md", "text"), ids=lambda block: block.split()[0])
def test_the_lines_on_the_page_of_attacks_play(new_game, block):
    (party,) = blocks("attacks.md", "toml")
    game = new_game(party=party)
    if not block.startswith("fight"):
        game.do("fight 3 gnasher")
    assert game.do(*block.splitlines()).ok


@pytest.mark.parametrize("example", [text for command in COMMANDS.values() for text in command.examples])
def test_every_example_in_the_help_is_accepted(new_game, example):
    game = new_game(party=SAMPLE)
    game.do("add 3 goblin", "light", "pause torch", "effect hild wounded -1")
    needs = {"redo": ["undo"], "back": ["away mab"], "effect": ["fight"], "douse": ["light hild"]}
    needs["cast"] = ["set mab spells sleep"]
    needs |= dict.fromkeys(["move", "delay", "round", "end"], needs["effect"])
    assert game.do(*needs.get(example.split()[0], []), example).ok


@pytest.mark.parametrize("text", blocks("party-file.md", "toml") + blocks("rules.md", "toml"), ids=len)
def test_every_party_file_in_the_docs_reads(text):
    notices = read_party(text, "docs").notices
    assert [notice for notice in notices if "no characters yet" not in notice] == []


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
