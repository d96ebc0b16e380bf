import pytest

from tablesession.model.public import public_table
from tests.game import text_of
from tests.test_docs import blocks

KEY = """
[[monster]]
name = "Mudling"
hp = 4
xp = 10

[[room]]
name = "15 Barracks Annex"
notes = "Empty bunks."
treasure = "12 sp, a brass key"

[[room]]
name = "5. Barracks"
notes = "A secret door."
monsters = ["3 mudlings"]
treasure = "1d6+1 gp each, 1,200 cp, 2 garnets (50 gp), silver torc (300 gp)"

[[encounter]]
name = "3 Mudling Den"
monsters = ["mudling"]
treasure = "7 gp"
"""
SPOILS = ["split 1200 cp", 'gain anna 2 "garnets (50 gp)"', 'gain anna 1 "silver torc (300 gp)"']


@pytest.fixture
def dungeon(new_game):
    return new_game(KEY)


@pytest.mark.parametrize(
    "line",
    ["room 5", "room 05", "room barracks", "room 5 bar", "we enter the barracks", "fight 5", "fight room 5"],
)
def test_a_room_is_found_by_its_number_or_its_name(dungeon, line):
    assert "A secret door." in dungeon.says(line)
    assert dungeon.table.room == "5. Barracks"
    assert "secret" not in repr(public_table(dungeon.table))


def test_what_fits_no_room_or_two_is_refused(dungeon):
    assert "No room" in dungeon.refuses("room 1")
    assert "fits" in dungeon.refuses("room barr")
    assert dungeon.session.do("fight 15").offers == ['room "15 Barracks Annex"']


def test_a_count_of_monsters_is_no_room(dungeon):
    dungeon.do("fight 3 mudling")
    assert (len(dungeon.table.standing_foes), dungeon.table.room) == (3, None)


def test_the_end_of_the_fight_clears_the_room_and_offers_its_spoils_once(dungeon):
    (fight,) = dungeon.do("room 5").offers
    offers = dungeon.do(fight, "flee mudling 1", "damage mudlings 9", "end").offers
    assert offers == ["split 30 xp", "split 2d6+2 gp", *SPOILS]
    dungeon.do(*offers, "save")
    dungeon.reopen()
    assert dungeon.do("room 5").offers == []
    assert dungeon.do("fight 5", "damage mudlings 9", "end").offers == ["split 30 xp"]
    assert dungeon.do("room 5 treasure").offers == SPOILS


def test_foes_who_still_stand_keep_the_room_until_they_are_beaten(dungeon):
    assert dungeon.do("fight 5", "damage mudling 1 9", "end").offers == ["remove foes", "split 10 xp"]
    assert dungeon.table.cleared == ()
    assert dungeon.do("room 5").offers == ["fight"]
    assert "split 1200 cp" in dungeon.do("fight", "damage mudlings 9", "end").offers


def test_other_foes_do_not_clear_the_room(dungeon):
    dungeon.do("room 5", "add bat hp 1", "fight", "damage bat 1", "end")
    assert dungeon.table.cleared == ()


def test_a_room_that_joins_a_fight_is_cleared_with_it(dungeon):
    dungeon.do("fight 5", "fight den", "damage mudlings 9", "end")
    assert dungeon.table.room == "5. Barracks"
    assert dungeon.table.cleared == ("5. Barracks", "3 Mudling Den")


def test_unguarded_treasure_is_offered_on_entering(dungeon):
    assert dungeon.do("room 15").offers == ["split 12 sp", 'gain anna 1 "brass key"']
    assert dungeon.do("room 15").offers == []
    assert dungeon.do("undo 2", "room 15").offers


def test_the_list_marks_the_visited_and_the_cleared(dungeon):
    assert dungeon.do("room 15", "room 3 cleared").offers == ["split 7 gp"]
    assert [line.text for line in dungeon.do("room").page.lines] == [
        "15 Barracks Annex (visited, here)",
        "5. Barracks: 3 mudlings",
        "3 Mudling Den (cleared)",
    ]


def test_a_room_may_leave_the_file_during_its_fight(dungeon):
    dungeon.do("fight 5")
    dungeon.edit('5. Barracks"\nnotes = "A secret', '6. Mess"\nnotes = "An open')
    assert dungeon.do("damage mudlings 9", "end").offers == ["split 30 xp"]


def test_a_renamed_room_keeps_its_marks(dungeon):
    dungeon.do("room 15")
    dungeon.edit("15 Barracks Annex", "16 Annex")
    assert (dungeon.table.room, dungeon.table.looted) == ("16 Annex", ("16 Annex",))


def test_plain_encounters_are_no_places(new_game):
    game = new_game('[[encounter]]\nname = "ambush"\nmonsters = ["bat hp 1"]')
    assert "Room" not in game.says("fight ambush")
    assert "cleared" not in text_of(game.do("damage bat 1", "end"))


def test_the_text_stays_in_view_on_a_small_screen(dungeon, desk):
    app = desk(dungeon)
    app.type("room 5\nnext\n")
    assert "A secret door." in app.text_of("#room")


def test_taking_one_of_the_spoils_leaves_the_others_on_offer(dungeon, desk):
    app = desk(dungeon)
    app.type("room 15\ngain boris brass key\n")
    assert app.router.offers == ["split 12 sp"]


@pytest.mark.parametrize("block", blocks("rooms.md", "text"), ids=["rooms", "threats"])
def test_the_page_of_rooms_plays(new_game, block):
    (party,) = blocks("rooms.md", "toml")
    assert new_game(party=party).do(*block.splitlines()).ok
