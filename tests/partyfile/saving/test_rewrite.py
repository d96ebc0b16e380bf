import re
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings

from tablesession.partyfile.read import read_party
from tablesession.partyfile.toml_text import read_text
from tests.game import SAMPLE, Game
from tests.partyfile.saving.forms import FORMS
from tests.random_play import likely_line, seeds

_SHEET_LINES = """add pc Tansy hp 5 str 9; add pc Clock; add pc Hild hp 2; add retainer Hob hp 3;
    remove {who}; set {who} name Rest; set {who} name Hild; set {who} name "Sir {n}";
    set {who} max_hp {n}; set {who} hp none; set {who} str none; set {who} wis {n};
    set {who} level 1; set {who} skills.swim none; set {who} thac0 1{n};
    set {who} skills.locks {n}0%; set {who} skills.swim dex; set {who} saves.doom {n};
    gain {who} {n} xp; set {who} counters.rations none; set {who} bonuses.str 1;
    heal {who} 20; option system d20; undo; undo 3; option system under; option mode side;
    option armour_class ascending; option name Friday; save; save; restart"""


def with_comments(random, text):
    """The text with comments strewn through it, and those comments."""
    lines = []
    for number, line in enumerate(text.split("\n")):
        is_in_a_story = '"""' in line or line.startswith("[not")
        if not is_in_a_story and random.random() < 0.2:
            lines.append(f"# above {number}. [x] = 'it")
        may_leave_with_its_entry = line.startswith("  { name")
        if not is_in_a_story and not may_leave_with_its_entry and random.random() < 0.2:
            line += f"  # beside {number}."
        lines.append(line)
    text = "\n".join(lines)
    return text, re.findall(r"# \w+ \d+\.", text)


def random_line(random, table):
    if random.random() < 0.5 or not table.party:
        return random.choice([likely_line(random, table), "add pc Ada hp 4"])
    who = random.choice(table.party).name
    return random.choice(_SHEET_LINES.split(";")).strip().format(who=f'"{who}"', n=random.randint(1, 9))


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=4)
@given(seed=seeds)
def test_any_play_is_saved_into_any_form_of_file(form, seed):
    random = Random(seed)
    text, comments = with_comments(random, FORMS[form])
    line_end = random.choice(["\n", "\r\n"])
    mark = random.choice(["", "\ufeff"])
    with TemporaryDirectory() as folder, Game(folder, mark + text.replace("\n", line_end)) as game:
        for _ in range(25):
            line = random_line(random, game.table)
            reply = game.session.do(line)
            assert reply.ok or line != "save", reply
        game.do("save")
        data = game.path.read_bytes()
        file = read_party(read_text(game.path), "party.toml")
        assert file.play == game.table or file.text == text
        assert not game.session.is_ahead
        assert re.findall(r"# \w+ \d+\.", file.text) == comments
        assert data.decode() == mark + file.text.replace("\n", line_end) or "\n" not in text
        game.do("save")
        assert game.path.read_bytes() == data


def saved(tmp_path, text, *lines):
    """What stands above `[play]` after these lines and a save."""
    with Game(tmp_path, text) as game:
        game.do(*lines, "save")
        return game.path.read_text(encoding="utf-8").partition("\n[play]")[0]


@pytest.mark.parametrize("form", FORMS)
def test_the_passing_of_time_touches_no_line(tmp_path, form):
    text = FORMS[form].replace('hd = "1"', "hp = 3")
    assert saved(tmp_path, text, "wait 1r").strip() == text.strip()


@pytest.mark.parametrize(
    ("before", "line", "after"),
    [
        ("hp = 8  # tough", "damage ivo 5", 'hp = "3/8"  # tough'),
        ('HP="3/8"', "heal ivo 5", 'HP="8/8"'),
        ("hp = 8", "set ivo level 2", "hp = 8\nlevel = 2"),
        ("max_hp = 8", "damage ivo 5", "max_hp = 8\ncur_hp = 3"),
        ("hp = 8\ncur_hp = '6'", "damage ivo 5", 'hp = 8\ncur_hp = "1"'),
        ("hp = 8\nMax-HP = 8", "damage ivo 9", "hp = -1\nMax-HP = 8"),
        ("Lvl = 2", "set ivo level 1", "Lvl = 1"),
        ("stats = { Strength = 9 }", "set ivo str 10", "stats = { Strength = 10 }"),
        ("stats = { Strength = 9 }", "set ivo dex 10", "stats = { Strength = 9, dex = 10 }"),
        ('xp = "4,200"', "gain ivo 100 xp", 'xp = "4,300"'),
        ("purse = {gp=3}", "gain ivo 1 gp", "purse = {gp=4}"),
        ("ac = 4 # mail\nstr = 9", "set ivo ac none", "# mail\nstr = 9"),
        ("counters.gp = 3", "gain ivo 2 gems", "counters.gp = 3\ncounters.gems = 2"),
        ('skills = { locks = "35%" }', "set ivo locks 40%", 'skills = { locks = "40%" }'),
        ("str = 9", "add pc Ada hp 4", 'str = 9\n\n[[character]]\nname = "Ada"\nhp = 4'),
        ("str = 9", "add ally Hob hp 4", 'str = 9\n\n[[retainer]]\nname = "Hob"\nhp = 4'),
        ("str = 9", "ruling swim: str", 'str = 9\n\n[rulings]\nswim = "str"'),
    ],
)
def test_a_value_is_written_as_the_file_wrote_it(tmp_path, before, line, after):
    head = '[[character]]\nname = "Ivo"\n'
    assert saved(tmp_path, f"{head}{before}\n", line) == f"{head}{after}\n"


def test_a_rename_renames_the_entry(tmp_path):
    text = "[character.Ivo]  # the thief\nhp = 8\n[character.Ivo.stats]\nstr = 9\n"
    assert saved(tmp_path, text, "set ivo name Ada") == text.replace("Ivo", "Ada")


def test_who_leaves_takes_no_other_lines_along(tmp_path):
    text = saved(tmp_path, SAMPLE, "remove mab")
    before, _, rest = SAMPLE.partition('[[character]]\nname = "Mab"')
    _, _, after = rest.partition("\n\n")
    assert text == before + after


@pytest.mark.parametrize(
    ("text", "lines", "after"),
    [
        (
            "[Ivo]\nhp = 8\n[Ivo.skills.swim]\n",
            "set ivo skills.swim none; set ivo name Ada",
            "[Ada]\nhp = 8\n",
        ),
        ("[Ivo]\nhp = 8\n", "set ivo name Clock", '[[characters]]\nhp = 8\nname = "Clock"\n'),
        ("[character]\nIvo.hp = 8\n", "set ivo hp none", '[character]\nIvo.name = "Ivo"\n'),
        ('name = "Ivo"\nhp = 8\n', "option name Us", 'name = "Us"\n[[character]]\nname = "Ivo"\nhp = 8\n'),
    ],
)
def test_an_entry_changes_its_form_only_when_it_must(tmp_path, text, lines, after):
    assert saved(tmp_path, text, *lines.split("; ")) == after
