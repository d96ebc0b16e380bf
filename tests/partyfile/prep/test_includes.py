"""Prep that comes from other files."""

import pytest

from tablesession.commands.completion import completions
from tablesession.partyfile.prep import bestiary, includes
from tablesession.partyfile.read import read_party
from tests.game import PARTY, Game, text_of
from tests.test_docs import blocks

BESTIARY = """# Things of the marsh

Bog Wolf: AC 7, HD 2, hp 9, Att 1 x bite (1d6), ML 8
**Reed Man:** AC 5, hp 4
goblin: AC 1, hp 99
"""
DUNGEON = """name = "Elsewhere"
system = "5e"
[[character]]
name = "Stranger"
hp = 4
[[monster]]
name = "Leech"
hp = 3
[[room]]
name = "pool"
monsters = ["2 leeches", "bog wolf"]
[[threat]]
name = "tide"
every = "2 turns"
[tables.weapons]
results = ["a hook", "a net"]
[wandering.marsh]
every = "1 turn"
table = ["leech"]
"""
MANY = "".join(
    f'[[monster]]\nname = "Beast {n}x"\nhp = {n}\n[monster.saves]\ndeath = 9\n' for n in range(1, 900)
)


@pytest.fixture
def including(tmp_path):
    games = []

    def start(files, include=None, more=""):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        games.append(Game(tmp_path, f"include = {include or list(files)}\n{PARTY}{more}"))
        return games[-1]

    yield start
    for game in games:
        game.close()


@pytest.fixture
def marsh(including):
    return including({"marsh.txt": BESTIARY, "dungeon.toml": DUNGEON})


def page_text(page):
    return " ".join(line.text for line in page.lines)


def rewrite(game, name, text):
    game.path.with_name(name).write_text(text)
    return text_of(game.session.notice_edit())


def test_only_prep_comes_in_and_the_party_file_wins_a_clash(marsh):
    marsh.do("add 2 reed men", "add goblin", "threat tide", "roll weapons", "wandering marsh", "fight pool")
    hit_points = [marsh.hp(name) for name in ("Reed Man 2", "Goblin", "Leech 1", "Bog Wolf")]
    assert hit_points == [4, 5, 3, 9]
    assert marsh.table.settings.system == "ocho"
    assert [creature.name for creature in marsh.table.party] == ["Anna", "Boris", "Cleo"]


@pytest.mark.parametrize("typed", ["bog wolf", "bog wolves", "the bog wolf", "bog", "wolf"])
def test_show_shows_a_prepared_monster(marsh, typed):
    page = marsh.do(f"show {typed}").page
    assert page.title == "Bog Wolf"
    assert "AC 7" in page_text(page)


def test_show_prefers_whoever_is_at_the_table(marsh):
    marsh.do("add goblin", "damage goblin 1")
    assert "4/5" in page_text(marsh.do("show goblin").page)


def test_a_save_keeps_the_include_and_copies_nothing_in(marsh):
    marsh.do("damage anna 1", "save")
    saved = marsh.path.read_text()
    assert saved.startswith("include = ['marsh.txt', 'dungeon.toml']")
    assert "Leech" not in saved
    assert marsh.path.with_name("dungeon.toml").read_text() == DUNGEON
    assert "up to date" in marsh.says("save")


def test_a_copy_in_another_folder_includes_the_same_files(marsh, tmp_path):
    (tmp_path / "kept").mkdir()
    marsh.do("save kept/party.toml")
    text = (tmp_path / "kept/party.toml").read_text()
    assert "Leech" not in text
    with Game(tmp_path / "kept", text) as copy:
        copy.do("fight pool")
        assert copy.hp("Bog Wolf") == 9


def test_a_copy_never_replaces_an_included_file(marsh):
    marsh.do("save earlier.toml")
    marsh.edit("'marsh.txt'", "'earlier.toml'")
    assert "is included" in marsh.refuses("save earlier.toml")


def test_an_edit_arrives_while_playing_and_on_opening(marsh):
    rewrite(marsh, "marsh.txt", "Eel: hp 2")
    marsh.do("add eel")
    marsh.path.with_name("marsh.txt").write_text("Heron: hp 6")
    marsh.reopen()
    marsh.do("add heron")
    assert (marsh.hp("Eel"), marsh.hp("Heron")) == (2, 6)


def test_fix_does_not_replay_a_line_with_other_monsters(marsh):
    marsh.do("damage anna 1", "add bog wolf")
    rewrite(marsh, "marsh.txt", "Bog Wolf: hp 50")
    marsh.session.do("fix 2 damage anna 2")
    assert marsh.hp("Bog Wolf") == 9


def test_a_file_that_breaks_stays_as_it_was(marsh):
    assert "dungeon.toml" in rewrite(marsh, "dungeon.toml", "[[monster")
    marsh.do("add leech")
    assert marsh.hp("Leech") == 3


def test_a_missing_file_comes_in_once_it_is_there(including):
    game = including({}, ["later.txt"])
    assert "later.txt, but there is no such file" in text_of(game.session.opening)
    rewrite(game, "later.txt", "Eel: hp 2")
    game.do("add eel")
    assert game.hp("Eel") == 2


@pytest.mark.parametrize(
    ("files", "include", "told"),
    [
        ({}, ["party.toml"], "read once"),
        ({"a.toml": "include = 'b.toml'", "b.toml": "include = 'a.toml'"}, ["a.toml"], "read once"),
        ({}, ["."], "a folder"),
        ({"a.pdf": "x"}, None, "neither a .toml nor a .txt"),
        ({"a.toml": "[[monster]]\nname = 'X'\nhp = 'lots'"}, None, "a.toml, monster"),
        ({"a.txt": "Eel: hp 2\njust words"}, None, "a.txt, line 2"),
        ({"a.txt": "#" * (includes.MOST_BYTES + 1)}, None, "5 MB"),
        ({"a.txt": "".join(f"M{n}: hp 1\n" for n in range(10_001))}, None, "10,000"),
    ],
    ids=["itself", "a ring", "a folder", "a kind", "a mistake", "a stray line", "bytes", "monsters"],
)
def test_a_bad_include_is_a_notice_at_every_opening(including, files, include, told):
    game = including(files, include)
    assert told in text_of(game.session.opening)
    assert told in game.reopen()
    game.do("add goblin", "save")


def test_an_encounter_may_name_an_included_monster(including):
    game = including({"a.txt": BESTIARY}, more='[[encounter]]\nname = "den"\nmonsters = ["2 bog wolves"]')
    assert "no [[monster]]" not in text_of(game.session.opening)
    game.do("fight den")
    assert game.hp("Bog Wolf 2") == 9


def test_a_long_file_is_read_only_as_it_is_used(including, monkeypatch):
    read = []
    real = bestiary._read
    monkeypatch.setattr(bestiary, "_read", lambda name, unread: read.append(name) or real(name, unread))
    game = including({"many.toml": f'{MANY}[[monster]]\nname = "Bad"\nhp = "lots"\n[[room]]\nname = "hall"'})
    _, words = completions('add "beast 77', game.session.context())
    assert '"beast 777x"' in words
    game.do('add "beast 777x"', "check anna str", "room hall", "save")
    assert read == ["Beast 777x"]
    assert game.creature("Beast 777x").sheet.saves == {"death": 9}
    assert "many.toml, monster" in game.refuses("add bad")


def test_a_heading_inside_a_long_text_is_no_monster(including):
    room = '[[room]]\nname = "hall"\nnotes = """\n[[monster]]\nname = "Rumour"\n"""\n'
    game = including({"many.toml": room + MANY})
    assert "Rumour" in game.table.prep.encounters["hall"].notes
    assert len(game.table.prep.monsters) == 900


def test_one_mistake_costs_the_other_entries_nothing(including):
    game = including({"a.toml": f"{DUNGEON}[[monster]]\nname = 'Eel'\nhp = 'lots'"})
    game.do("add leech")
    assert game.hp("Leech") == 3
    assert "Eel" not in game.table.prep.monsters


@pytest.mark.parametrize(
    "entry",
    [
        "[[monsters]] # slimy\nhp = 2\nName = 'Pale Eel'\n[monsters.saves]\ndeath = 7\n",
        '[monster."Pale Eel"]\nhp = 2\n[monster."Pale Eel".saves]\ndeath = 7\n[monster.Other]\nhp = 3\n',
        '[monster.eel]\nname = "Pale Eel"\nhp = 2\nsaves = { death = 7 }\nlore = """\nLong.\n"""\n',
    ],
)
def test_the_usual_ways_of_writing_a_monster_are_all_left_unread(entry):
    monsters, rest = bestiary.cut_out_monsters(f"{entry}[[room]]\nname = 'hall'\n", "a.toml")
    assert rest.strip() == "[[room]]\nname = 'hall'"
    eel = bestiary.Bestiary(monsters)["Pale Eel"]
    assert (eel.name, eel.max_hp, eel.saves) == ("Pale Eel", 2, {"death": 7})


def test_the_page_on_prep_plays(including):
    (monsters,) = blocks("prep.md", "bestiary")
    game = including({"bestiary.txt": monsters})
    game.do(*blocks("prep.md", "text")[0].splitlines())
    assert len(game.table.standing_foes) == 5


def test_included_classes_and_checks_outlast_a_save_and_an_edit(including):
    fighter = '[[character]]\nname = "Dora"\nclass = "Fighter"\nhp = 8\n'
    game = including({"a.toml": f"{DUNGEON}[classes.Fighter]\nto_hit = 2"}, more=fighter)
    game.do("wandering marsh", "room pool", "save", "save copy.toml")
    game.edit("ac = 7", "ac = 6")
    assert game.table.wandering_set == "marsh"
    assert game.creature("Dora").sheet.to_hit == 2
    rewrite(game, "a.toml", "[classes.Fighter]\nto_hit = 3")
    assert game.table.wandering_set is None
    assert game.creature("Dora").sheet.to_hit == 3
    game.do("damage dora 1")
    assert "Saved" in game.says("save")


def test_an_include_may_be_added_and_taken_out_during_play(game):
    game.path.with_name("a.toml").write_text(DUNGEON)
    game.path.write_text(f"include = 'a.toml'\n{PARTY}")
    assert "pool" in text_of(game.session.notice_edit())
    assert "Leech" in game.table.prep.monsters
    game.edit("include = 'a.toml'", "")
    assert list(game.table.prep.monsters) == ["Goblin"]


def test_a_bestiary_may_be_larger_than_a_party_file(including):
    game = including({"a.txt": "#" * 2_000_000 + "\nEel: hp 2"})
    assert "Eel" in game.table.prep.monsters


@pytest.mark.parametrize("line", ["save", "save copy.toml"])
@pytest.mark.parametrize("mishap", [lambda path: path.unlink(), lambda path: path.write_text("[[[")])
def test_a_table_is_saved_though_an_included_file_is_lost_or_broken(including, line, mishap):
    fighter = '[[character]]\nname = "Dora"\nclass = "Fighter"\nhp = 8\n'
    game = including({"a.toml": f"{DUNGEON}[classes.Fighter]\nto_hit = 2"}, more=fighter)
    game.do("wandering marsh", "damage dora 1")
    mishap(game.path.with_name("a.toml"))
    game.do(line, "undo", "damage dora 2", "save")
    assert '"6/8"' in game.path.read_text()
    assert 'wandering_set = "marsh"' in game.path.read_text()
    assert not game.session.is_ahead


def test_a_text_that_is_read_again_names_its_own_file_and_sees_its_includes_anew(tmp_path):
    alone = '[[character]]\nname = "Anna"\nhp = 5\nlevle = 2'
    assert all(read_party(alone, name).notices[0].startswith(name) for name in ("a.toml", "b.toml"))
    including = 'include = ["b.txt"]\n[[encounter]]\nname = "den"\nmonsters = ["2 orc"]'
    party = str(tmp_path / "party.toml")
    assert read_party(including, party).party is not read_party(including, party).party
