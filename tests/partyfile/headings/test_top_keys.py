import pytest
import tomli

from tablesession.parsing.values import Problems
from tablesession.partyfile.headings.top_keys import sort_keys
from tests.partyfile.texts import HILD, errors, party

IVO = '[[character]]\nname = "Ivo"\nhp = 12\ndex = 15\nsaves = { poison = 9 }\n'
PARTS = "[Stats]\ndexterity = 15\n[saves]\npoison = 9\n"


def names(sheets):
    return [sheet.name for sheet in sheets]


@pytest.mark.parametrize(
    "heading",
    [
        "[[retainer]]",
        "[[Allies]]",
        "[[ally]]",
        "[[hireling]]",
        "[[followers]]",
        "[retainers.Hob]",
        "[retainer]",
        "[Hireling]",
        "[[henchmen]]",
    ],
)
def test_a_retainer_has_many_headings(heading):
    read = party(f'{HILD}{heading}\nname = "Hob"\nhp = 3')
    assert (names(read.characters), names(read.retainers)) == (["Hild"], ["Hob"])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("[Ally]\nhp = 3", "Ally"),
        ('[Ally]\nname = "Ally Marsh"\nhp = 3', "Ally Marsh"),
        ("[Follower.stats]\nstr = 3", "Follower"),
        ('[Sally]\nname = "Sal"\nhp = 3', "Sal"),
        ('[conditions]\nname = "Hob"\nhp = 3', "Hob"),
        ("[Dex]\nhp = 3", "Dex"),
    ],
)
def test_a_plain_heading_that_is_also_a_key_is_still_a_character(text, name):
    read = party(HILD + text)
    assert (names(read.characters), read.retainers) == (["Hild", name], ())


def test_a_retainer_needs_a_name_of_their_own():
    assert "a character has this name too" in errors(HILD + "[ally.hild]\nhp = 2")


def test_retainers_sit_as_allies_with_their_hit_dice_rolled(new_game):
    game = new_game(party=HILD + '[ally.Hob]\nhd = 2\n[ally.Nan]\nhp = "1d4+10"\n[ally.Pip]\nhd = 9\nhp = 3')
    assert game.creature("Hob").role == "ally"
    assert 2 <= game.hp("Hob") <= 16
    assert 11 <= game.hp("Nan") <= 14
    assert game.hp("Pip") == 3


@pytest.mark.parametrize(
    "head", ['name = "Ivo"', '[character]\nname = "Ivo"', '[[character]]\nname = "Ivo"', "[Ivo]"]
)
def test_tables_beside_one_character_are_theirs(head):
    assert party(f"{head}\nhp = 12\n{PARTS}") == party(IVO)


def test_a_flat_sheet_keeps_its_notes_and_leaves_the_game_its_settings():
    read = party(
        'name = "Ivo"\nsystem = "ocho"\ninitiative = 2\nrace = "elf"\n'
        '[weapon]\nname = "Axe"\ndamage = "1d6"\n[clock]\nstart = "09:00"'
    )
    (ivo,) = read.characters
    assert (ivo.initiative, list(ivo.extra)) == (2, ["race", "weapon"])
    assert (read.settings.name, read.settings.system) == ("", "ocho")


def test_others_may_join_a_flat_or_a_single_sheet():
    for head in ('name = "Ivo"', '[character]\nname = "Ivo"'):
        text = f"{head}\nhp = 12\n{PARTS}" + HILD.replace("character", "characters")
        assert party(text) == party(IVO + HILD)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HILD + IVO + PARTS, "as [character.saves]"),
        ('name = "Fridays"\nlevel = 3\n' + HILD, "go under [[character]]"),
        ('name = "Ivo"\nhp = 3\nsytem = "ocho"', "Did you mean system?"),
        ("hp = 3", "found no name"),
    ],
)
def test_keys_with_no_clear_owner_are_refused(text, cause):
    assert cause in errors(text)


def test_each_entry_knows_its_place_in_the_file():
    raw = tomli.loads(HILD + '[Tam]\nhp = 1\n[Allies.Hob]\nhp = 1\n[monster]\nname = "Imp"\n[Light]')
    top = sort_keys(raw, Problems())
    paths = [entry.path for entries in top.lists.values() for entry in entries]
    assert paths == [("character", 0), ("Tam",), ("Allies", "Hob"), ("monster",)]
    assert top.paths == {"lights": ("Light",)}


@pytest.mark.parametrize("head", ["", "[character]\n"])
def test_belongings_beside_one_sheet_are_notes_and_people_are_not(head):
    read = party(
        f'{head}name = "Ivo"\nhp = 3\nallies = ["Bob"]\n[weapon]\nname = "Axe"\ndamage = "1d6"\n'
        '[spells]\nlevel = 2\n[[pets]]\nname = "Rex"\n[Tam]\nac = 5\n[bo]\nhp = 2'
    )
    assert names(read.characters) == ["Ivo", "Tam", "bo"]
    assert list(read.characters[0].extra) == ["allies", "weapon", "spells", "pets"]


@pytest.mark.parametrize("heading", ["Tables", "room", "Class", "Include", "Night"])
@pytest.mark.parametrize("keys", ["hp = 5", "saves = { death = 9 }", 'damage = "1d6"'])
def test_a_character_may_be_called_after_a_newer_key(heading, keys):
    assert names(party(f"[{heading}]\n{keys}").characters) == [heading]


@pytest.mark.parametrize("name", ["morale", "damage", "class", "saves", "skills", "name", "level", "weapons"])
@pytest.mark.parametrize("form", ['[tables.{}]\nresults = ["a", "b"]', '[tables]\n{} = ["a", "b"]'])
def test_a_table_may_be_called_after_a_key_of_a_sheet(name, form):
    assert list(party(HILD + form.format(name)).prep.tables) == [name]
