import pytest

from tablesession.partyfile.read import read_leniently, read_party
from tablesession.partyfile.toml_text import read_text
from tests.game import ROOT, SAMPLE
from tests.partyfile.texts import HILD, errors, notices, party


@pytest.mark.parametrize(
    "text",
    [
        '[[Characters]]\nNAME = " Hild "\nHP = "11 / 18"\nAC = "4"\nStrength = 13.0\nWits = 9',
        '[character]\nname = "Hild"\ncur_hp = 11\nhp = 18\narmor_class = 4\nstats = {str = 13, wis = 9}',
        '[character.Hild]\ncur_hp = 11\n"Max HP" = 18\narmour-class = 4\nabilities = {STR = 13, wisdom = 9}',
        "[Hild]\nhp = 11\nmax_hp = 18\nac = 4\nlevel = 1\n[Hild.Ability_Scores]\nstr = 13\nwis = '9'",
        HILD.replace("\n", "\r\n"),
        HILD.replace(" ", "\xa0"),
    ],
)
def test_every_way_of_typing_a_sheet_reads_the_same(text):
    assert party(text) == party(HILD)


def test_all_mistakes_come_together_each_with_its_place():
    told = errors(
        'sytem = "ocho"\n[clock]\nround = "fast"\nstrat = "09:00"\n'
        '[[character]]\nname = "Hild"\nstr = "strong"\ndex = 3\nagility = 4\n[[character]]\nhp = 3\n'
    )
    fragments = [
        "Did you mean system?",
        'character "Hild", str: found "strong". It needs a whole number',
        "both dex and agility",
        "character 2: found no name",
        '[clock], round: found "fast"',
        "Did you mean start?",
    ]
    for line, fragment in zip(told.splitlines(), fragments, strict=True):
        assert line.startswith("party.toml, ")
        assert fragment in line


def test_only_the_first_fifty_mistakes_are_told():
    slips = [f"slip{number} = 1\n" for number in range(51)]
    assert "and more" not in errors("".join(slips[:50]))
    assert errors("".join(slips)).splitlines()[50:] == ["party.toml, and more"]


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ('[[character]]\nname = "HILD"', "this name twice"),
        ("stats = { str = 12 }", "str twice"),
        ("cur_hp = 3", "all different"),
        ('[Tam]\nhp = "9/5"', "maximum"),
        ('[Tam]\nhp = "1d8"', "whole number"),
        ("dex = true", "whole number"),
        ("thac0 = 17\nto_hit = 1", "disagree"),
        ("counters = { gold = -1 }", "from 0"),
        ('skills = { hide = { abilty = "dex" } }', "Did you mean ability?"),
        ('[wandring]\nevery = "2t"', "Did you mean wandering?"),
        ('[monstr]\nname = "Imp"\nhp = 3', "Did you mean monster?"),
        ("[light]\n[lights]", "two spellings"),
        ("".join(f"[c{n}]\nhp = 1\n" for n in range(1000)), "1,000 creatures"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named(more, cause):
    assert cause in errors(HILD + more)


def test_other_keys_are_kept_and_a_likely_slip_is_pointed_out():
    text = HILD + "dexterty = 9\nstrenght = 3\nxp = 9\nrace = 'elf'\nborn = 2020-01-01"
    (notice,) = notices(text)
    assert '"dexterty" (Hild) is kept as a note. Did you mean dex?' in notice
    (hild,) = party(text).characters
    assert hild.extra["born"] == "2020-01-01"


def test_characters_that_would_act_on_a_terminal_are_replaced():
    text = '[[character]]\nname = "A\\u001b[2J\\u202eB\\nC"\n"k\\u009b" = ["\\u0007"]'
    (sheet,) = party(text).characters
    assert sheet.name == "A�[2J�B C"
    assert sheet.extra == {"k�": ["�"]}


def test_a_lenient_reading_keeps_all_that_can_be_read():
    assert read_leniently(SAMPLE) == party(SAMPLE)
    assert read_leniently(HILD + 'dex = "quick"\n[play]\nversion = 99') == party(HILD)


def test_the_packaged_files_are_clean():
    samples = ROOT / "src/tablesession/samples"
    starter = read_text(samples / "starter.toml")
    head, _, examples = starter.partition("# to_hit")
    uncommented = head + "to_hit" + examples.replace("\n# ", "\n")
    for text in (SAMPLE, starter, uncommented):
        assert notices(text) == []


def test_hints_share_one_line_and_pass_over_real_words():
    (notice,) = notices("[Ada]\nhp = 1\nlevle = 2\nchat = 1\n[Bo]\nhp = 1\nlevle = 3\nstrenght = 9")
    assert notice == (
        'party.toml: "levle" (Ada and Bo) is kept as a note. Did you mean level? '
        '"strenght" (Bo) is kept as a note. Did you mean str?'
    )


@pytest.mark.parametrize("text", ["", "# Our party\n", 'name = "Fridays"\n[monster.Imp]\nhp = 2'])
def test_a_party_of_nobody_opens_and_says_how_to_add_someone(text):
    file = read_party(text, "party.toml")
    assert file.party.characters == ()
    assert "`add pc " in file.notices[0]
    assert file.is_blank == ("name" not in text)
