import pytest

from tablesession.partyfile.read import read_party
from tablesession.partyfile.toml_text import read_text
from tablesession.refusal import Unusable
from tests.game import ROOT, SAMPLE

CLEAN = '[[character]]\nname = "Hild"\nhp = 11\nmax_hp = 18\nac = 4\nstr = 13\nwis = 9\n'


def party(text):
    return read_party(text, "party.toml").party


def errors(text):
    with pytest.raises(Unusable) as refusal:
        party(text)
    return str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        '[[Characters]]\nNAME = " Hild "\nHP = "11 / 18"\nAC = "4"\nStrength = 13.0\nWits = 9',
        '[character]\nname = "Hild"\ncur_hp = 11\nhp = 18\narmor_class = 4\nstats = {str = 13, wis = 9}',
        '[character.Hild]\ncur_hp = 11\n"Max HP" = 18\narmour-class = 4\nabilities = {STR = 13, wisdom = 9}',
        "[Hild]\nhp = 11\nmax_hp = 18\nac = 4\nlevel = 1\n[Hild.Ability_Scores]\nstr = 13\nwis = '9'",
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(" ", "\xa0"),
    ],
)
def test_every_way_of_typing_a_sheet_reads_the_same(text):
    assert party(text) == party(CLEAN)


def test_settings_in_any_case_or_spelling():
    typed = 'SYSTEM = "Skill Score"\n[Clock]\nStart = 21:30:00\n[Combat]\narmor_class = "Ascending"\n'
    read = party(typed + '[Initiative]\nReroll = "Ask"\n[Monsters.Imp]\nHD = "1-1"\n' + CLEAN)
    settings = read.settings
    assert (settings.system, settings.start, settings.combat.armour_class) == (
        "skill-score",
        77400,
        "ascending",
    )
    assert (settings.initiative.reroll, read.prep.monsters["Imp"].hd) == ("ask", "1d8-1")


def test_a_byte_order_mark_is_fine_and_another_encoding_is_named(tmp_path):
    path = tmp_path / "party.toml"
    path.write_bytes(CLEAN.encode("utf-8-sig"))
    assert read_text(path) == CLEAN
    for encoding in ("utf-16", "cp1252"):
        path.write_bytes('name = "Zoë"'.encode(encoding))
        with pytest.raises(Unusable, match="Save As with the encoding UTF-8"):
            read_text(path)


def test_all_mistakes_come_together_each_with_its_place():
    told = errors(
        'sytem = "ocho"\n[clock]\nround = "fast"\nstrat = "09:00"\n'
        '[[character]]\nname = "Hild"\nstr = "strong"\ndex = 3\nagility = 4\n[[character]]\nhp = 3\n'
    ).splitlines()
    assert len(told) == 6 and all(line.startswith("party.toml, ") for line in told)
    for fragment in [
        "Did you mean system?",
        'character "Hild", str: found "strong". It needs a whole number',
        "both dex and agility",
        "character 2: found no name",
        '[clock], round: found "fast"',
        "Did you mean start?",
    ]:
        assert any(fragment in line for line in told)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ('[[character]]\nname = "HILD"', "twice"),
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
        ('[wandering]\nchance = "7 in 6"', "1 in 6"),
        ('[clock]\nround = "1 round"', "seconds or minutes"),
        ('[rest]\nevery = "1 turn"', "more than one turn"),
        ('[[threat]]\nname = "x"\nin = "1r"\nevery = "1r"', "both in and every"),
        ('[[encounter]]\nname = "x"\nmonsters = ["0 imp"]', "from 1"),
        ('[systems.x]\nroll = "2d6 + luck"', "classic"),
        ('[systems.x]\nroll = "2d6"\noutcomes = [{ name = "hit", from = 7 }]', "just one has no from"),
        ("[play]\nversion = 3", "newer"),
        ("class = Fighter", "line 8: not valid TOML"),
        ("class = “Fighter”", "curly"),
        ("ac = 5", "    ac = 5"),
        ("x = " + "[" * 5000 + "]" * 5000, "too deep"),
        ("x" + ".x" * 200_000 + " = 1", "too deep"),
        ("x = " + "9" * 5000, "digits"),
        ("".join(f"[c{n}]\nhp = 1\n" for n in range(1000)), "1,000 creatures"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named(more, cause):
    assert cause in errors(CLEAN + more)


def test_other_keys_are_kept_and_a_likely_slip_is_pointed_out():
    file = read_party(
        CLEAN + "dexterty = 9\nstrenght = 3\nxp = 9\nrace = 'elf'\nborn = 2020-01-01", "party.toml"
    )
    assert len(file.notices) == 1 and '"dexterty" is kept as a note. Did you mean dex?' in file.notices[0]
    assert file.party.characters[0].extra["born"] == "2020-01-01"


def test_characters_that_would_act_on_a_terminal_are_replaced():
    sheet = party('[[character]]\nname = "A\\u001b[2J\\u202eB\\nC"\n"k\\u009b" = ["\\u0007"]').characters[0]
    assert (sheet.name, sheet.extra) == ("A�[2J�B C", {"k�": ["�"]})


def test_the_packaged_files_are_clean_and_the_sample_is_the_one_in_the_root():
    samples = ROOT / "src/tablesession/samples"
    assert read_text(samples / "sample_party.toml") == read_text(ROOT / "sample_party.toml")
    starter = read_text(samples / "starter.toml")
    head, _, rest = starter.partition("# to_hit")
    uncommented = head + ("# to_hit" + rest).replace("\n# ", "\n").removeprefix("# ")
    assert [read_party(text, "party.toml").notices for text in (SAMPLE, starter, uncommented)] == [[]] * 3


def test_slips_of_syntax_come_together_too():
    told = errors(CLEAN + "class = Fighter\nxp = 2,100\nbrave = no\n")
    assert all(part in told for part in ("line 8", "line 9", "line 10", "its comma", "true or false"))
