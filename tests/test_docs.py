"""The docs are played, so that they stay true."""

import re

import pytest

from scripts.jailbreak import readme_lines
from scripts.reference import PAGE, reference
from tablesession.commands.catalogue import COMMANDS
from tablesession.commands.help_pages import help_page
from tablesession.parsing.settings.settings_keys import SECTIONS
from tablesession.parsing.sheets.key_table import SHEET_KEYS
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
    events = "IN TIME.*SUCCESS.*DONE.*HIT.*damage g1 1d8.*DOWN.*HOLDS.*Mended.*stunned ends.*Offered: end"
    assert re.search(f"{events}.*ferryman", told, re.DOTALL) and "guard ARRIVES" in told
    assert (game.hp("Hild"), game.hp("Wren")) == (23, 5)


def test_the_readme_plays_as_it_says(new_game):
    game = new_game(party=SAMPLE)
    told = "\n".join(game.says(line) for line in readme_lines("The jailbreak"))
    assert re.search("IN TIME.*SUCCESS.*DONE.*Round 1.*DOWN.*morale", told, re.DOTALL)
    told = "\n".join(game.says(line) for line in readme_lines("What sets it apart"))
    assert re.search("Mended.*Creepers 1-2 join.*claws.*save against.*fight ends.*runes", told, re.DOTALL)


def test_the_readme_links_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in readme] == []


def test_the_page_of_the_party_file_has_every_key():
    page = (ROOT / "docs/party-file.md").read_text(encoding="utf-8")
    keys = [*SHEET_KEYS, *(key for section in SECTIONS.values() for key in section.readers)]
    assert [key for key in keys if f"`{key}`" not in page and f"\n{key} = " not in page] == []


def test_the_help_leads_with_ten_lines_that_play_in_order(new_game):
    game = new_game(party=SAMPLE)
    lead = [line.text for line in help_page("", game.table.settings).lines[4:14]]
    for text in lead:
        assert len(text.replace("`", "")) <= 76
        assert game.do(text.split("`")[1]).ok
    assert lead[-1].split("`")[1] == "fix"


@pytest.mark.parametrize("block", blocks("attacks.md", "text"), ids=lambda block: block.split()[0])
def test_the_lines_on_the_page_of_attacks_play(new_game, block):
    (party,) = blocks("attacks.md", "toml")
    game = new_game(party=party)
    if not block.startswith("fight"):
        game.do("fight 3 gnasher")
    assert game.do(*block.splitlines()).ok


@pytest.mark.parametrize("example", [text for command in COMMANDS.values() for text in command.examples])
def test_every_example_in_the_help_is_accepted(new_game, example):
    game = new_game('[[room]]\nname = "vault"\ntreasure = "5 gp"', party=SAMPLE)
    game.do("add 3 goblin", "light", "pause torch", "effect hild wounded -1")
    needs = {"redo": ["undo"], "back": ["away mab"], "effect": ["fight"], "douse": ["light hild"]}
    needs["cast"] = ["set mab spells sleep"]
    needs["buy"] = ["gain hild 1 gp"]
    needs["treasure"] = ["room vault"]
    needs["loyalty"] = ["set hild loyalty 8"]
    needs["turning"] = ["option system ose"]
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
    links = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
