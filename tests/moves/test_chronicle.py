import sqlite3
from contextlib import closing

import pytest

from tablesession.spectator import Spectator, markdown_log

SECRETS = """
[[room]]
name = "5 Crypt"
notes = "SECRET pit"
treasure = "SECRET crown"
monsters = ["2 goblins"]

[[threat]]
name = "SECRET patrol"
every = "1 turn"
stages = ["SECRET steps", "SECRET voices"]
"""


def told(game, **options):
    lines = markdown_log(game.path, players=True, **options)
    return [line.split("** ", 1)[1] for line in lines if line.startswith("- ")]


def test_a_fight_is_told_in_a_few_lines(game):
    game.do("add 3 goblin", "add ogre hp 9 hidden")
    game.start_fight()
    game.do("damage g1 9", "damage g2 9", "reveal ogre", "damage anna 9", "dead anna", "end", "level boris")
    assert told(game) == [
        "A fight with 3 Goblins",
        "Ogre joined the fight",
        "Anna died",
        "The fight ended: 2 Goblins fell",
        "Boris reached level 8",
    ]


def test_the_fallen_are_told_of_even_if_removed_before_the_end(game):
    game.do("add 3 goblin")
    game.start_fight()
    game.do("damage g1 9", "remove goblins", "end")
    assert told(game)[1:] == ["1 Goblin fell", "The fight ended"]


def test_one_who_fell_before_a_fight_is_not_among_its_fallen(game):
    game.do("add guard hp 1", "damage guard 1", "add 3 goblin")
    game.start_fight()
    game.do("damage g1 9", "flee g2", "end")
    assert told(game)[1:] == ["The fight ended: 1 Goblin fell; 1 Goblin fled"]


def test_a_prisoner_has_not_fled(game):
    game.do("add 3 goblin")
    game.start_fight()
    game.do("g1 surrenders", "g2 is asleep", "flee g3", "end")
    assert told(game)[1:] == ["The fight ended: 1 Goblin fled; 1 Goblin surrendered; 1 Goblin lay helpless"]


def test_starting_kit_and_supplies_are_no_treasure(game):
    game.do("add pc Dara", "give anna crowbar", "anna gets 5 gp", "wait 1 turn")
    game.do("boris gains 7 rations", "anna gains 1 arrow", "anna gains 6 torches", "split 20 arrows")
    game.do("cleo gains a ruby", "party gains 10 xp", "add pc Edda")
    assert told(game) == [
        "Anna gained 5 gp",
        "Cleo gained 1 ruby",
        "Anna, Boris, Cleo and Dara gained 10 XP each",
        "Edda joined the party",
    ]


def test_putting_a_sheet_right_is_no_event(game):
    game.do("set anna level 5", "set anna level 6", "level anna")
    assert told(game) == ["Anna reached level 7"]


@pytest.mark.parametrize(
    ("name", "known_as"),
    [
        ("3. King's Tomb", "King's Tomb"),
        ("Room 12a: Hall of 3 Kings", "Hall of 3 Kings"),
        ("B-4 - Well", "Well"),
        ("2.1 Stair", "Stair"),
        ("3rd Gate", "3rd Gate"),
        ("Room 5", "Room 5"),
    ],
)
def test_a_room_is_told_without_its_key(new_game, name, known_as):
    game = new_game(f'[[room]]\nname = "{name}"')
    game.do(f'room "{name}"')
    assert told(game) == [f"Entered {known_as}"]


@pytest.mark.parametrize(
    ("lines", "story"),
    [
        (["camp"], "Camped for the night"),
        (["rest 2 days"], "Rested for 2 days"),
        (["wait until 09:00 through", "rest 8 hours"], "Rested for 8 hours"),
    ],
)
def test_only_a_night_is_told_as_one(game, lines, story):
    game.do(*lines)
    assert told(game) == [story]


def test_a_broken_journey_is_told_whole_and_keeps_its_destination(game):
    game.do("threat storm 11 rounds", "travel 3 days to Greymarket", "save")
    game.do("restart", "travel")
    assert told(game) == ["Set out to Greymarket", "Travelled 3 days to Greymarket"]


def test_a_camp_on_the_way_leaves_a_journey_its_length(game):
    game.do("threat storm 5 hours", "travel 3 days north", "camp", "travel")
    assert told(game) == ["Set out north", "Camped for the night", "Travelled 3 days north"]


def test_a_file_that_was_carried_alone_says_that_there_was_earlier_play(game, new_game):
    game.do("wait 1 turn", "save")
    carried = new_game(party=game.path.read_text(encoding="utf-8"))
    assert told(carried)[0].startswith("Earlier play is in another log")


def test_the_first_private_note_says_how_to_write_a_public_one(game):
    assert "note public" not in game.says("note public one")
    assert "`note public TEXT`" in game.says("note two")
    assert "note public" not in game.says("note three")
    assert "note public" not in "".join(markdown_log(game.path))


def test_no_secret_reaches_the_players(new_game):
    game = new_game(SECRETS)
    spectator = Spectator(game.path)
    for line in (
        "room crypt",
        "threat secret patrol",
        "wait 1 turn",
        "note SECRET plan",
        "note Public enemy SECRET",
        'note "public SECRET"',
        "effect anna SECRETcurse secret",
        "add SECRETghost hp 3 hidden",
        "add ally SECRETspy hp 3 hidden",
        "gain secretspy 50 gp",
        "level secretspy",
        "fight crypt",
        "damage secretghost and secretspy 5",
        "damage goblins 9",
        "end",
    ):
        game.do(line)
        spectator.notice_change()
        assert "secret" not in repr(spectator.seen).lower()
    assert "secret" not in "".join(markdown_log(game.path, players=True)).lower()
    assert told(game)[0] == "Entered Crypt"
    assert "SECRET pit" in "".join(markdown_log(game.path))


def test_it_follows_undo_and_fix_and_is_kept_from_the_gms_log(game):
    game.do("note public one", "note public *two*", "note public three", "undo")
    assert told(game) == ["one", r"\*two\*"]
    game.do("fix 2 note one")
    assert told(game) == [r"\*two\*"]
    assert "fell" not in game.says("damage cleo 5")
    assert "Cleo fell" not in "".join(markdown_log(game.path))


def test_the_last_evening_is_the_last_that_was_played(game):
    def a_week_passes():
        with closing(sqlite3.connect(game.path.with_suffix(".tablesession"))) as db, db:
            db.execute("UPDATE steps SET played_at = played_at - 7 * 86400")

    game.do("note public one")
    a_week_passes()
    game.do("note public two")
    a_week_passes()
    game.edit("hp = 9", "hp = 10")
    assert told(game, last=True) == ["two"]
    assert "".join(markdown_log(game.path, last=True)).count("## Evening") == 1
    assert "## Evening 2" in "".join(markdown_log(game.path, last=True))


def test_a_whole_days_rest_is_no_camp(game):
    game.do("rest 1 day", "camp")
    assert told(game) == ["Rested for 1 day", "Camped for the night"]


def test_a_change_of_sides_is_told_unless_it_is_hidden(game):
    game.do("add 2 goblin", "add spy hp 3 hidden", "side g1", "side spy", "side cleo")
    assert told(game) == ["Goblin 1 joined the party", "Cleo turned against the party"]
