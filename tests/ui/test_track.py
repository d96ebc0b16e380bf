import pytest

from tablesession.ui.clicks import Select
from tablesession.ui.panes.track import draw_track
from tablesession.ui.rows import plain, width_of

NAMES = ["Maud", "Fenn", "Hildegard", "Wren", "Osric", "Tam", "Brannoc", "Isolde", "Pip"]
FOES = ("add 12 goblin hp 5 ac 6", "add 7 orc hp 9", "add ogre hp 20")


@pytest.fixture
def battle(new_game):
    def start(system, *lines):
        sheets = "".join(f"[{name}]\nhp = 9\nac = 5\nstr = 12\n" for name in NAMES)
        game = new_game(party=f'system = "{system}"\n{sheets}')
        game.do(*FOES, *lines, "fight")
        return game

    return start


def track(game, room=11, width=36):
    picture = draw_track(game.table, None, width, room)
    return "\n".join(map(plain, [*picture.rows, picture.foot]))


def clickable_creatures(picture):
    clicks = [span.click for row in picture.rows for span in row]
    return {click.creature for click in clicks if isinstance(click, Select)}


@pytest.mark.parametrize("room", [8, 9, 11, 14, 30])
def test_nine_and_twenty_are_all_on_the_track(battle, room):
    game = battle("5e")
    picture = draw_track(game.table, None, 36, room)
    assert clickable_creatures(picture) == set(game.table.by_id)
    assert "12:5" in track(game, room)


@pytest.mark.parametrize("system", ["5e", "ose"])
def test_it_fits_any_room_and_keeps_the_marker(battle, system):
    game = battle(system, "threat guard 50 rounds", "light", "effect g2-4 asleep", "damage orcs 9")
    for _ in range(12):
        game.do("next")
        for room in range(2, 16):
            rows = draw_track(game.table, None, 36, room).rows
            assert len(rows) <= room and max(map(width_of, rows)) <= 36
            assert "►" in track(game, room)


def test_the_fallen_and_the_fled_give_way_first(battle):
    game = battle("ose", "init maud 1 goblins 6")
    game.do("damage g1-10 5", "flee orc 1-3")
    assert "1:×" in track(game, 20) and "fled: Orcs 1-3" in track(game, 20)
    tight = track(game, 4)
    assert "11:5 12:5" in tight and "×" not in tight and "10 down · 3 fled" in tight


def test_effects_name_their_bearers(battle):
    game = battle("ose")
    game.do("effect g2-4 asleep", "effect orcs blessed")
    assert "asleep (2-4)" in track(game, 20) and "blessed" in track(game, 20)


def test_those_of_a_side_who_have_acted_are_ticked_until_the_go_ends(battle):
    game = battle("ose", "init maud 6 goblins 1")
    game.do("attack maud g1", "check wren str")
    assert "√Maud Fenn Hildegard √Wren" in track(game)
    game.do("undo")
    assert "√Wren" not in track(game)
    game.do("next", "attack g2 maud")
    assert "1:5 √2:5 3:5" in track(game) and "√Maud" not in track(game)


def test_the_standing_come_before_the_ruler_and_the_numbers_of_the_order(battle):
    game = battle("5e", "threat guard 4 rounds", "effect g2-4 asleep")
    picture = draw_track(game.table, None, 36, 7)
    assert clickable_creatures(picture) == set(game.table.by_id)
    assert "guard" in track(game, 7)


def test_the_marker_stays_while_someone_far_off_is_selected(battle):
    game = battle("5e", "init maud 30 ogre -5")
    rows = draw_track(game.table, game.creature("Ogre").id, 36, 2).rows
    assert "►Maud" in plain(rows[0]) and "›Ogre" in plain(rows[1])


def test_a_shared_task_keeps_its_name_in_a_narrow_track(game):
    game.do("time anna,boris int ransack")
    assert "ransack (2)" in track(game)
    assert "Anna, Boris: ransack" in track(game, width=60)


def test_a_horde_too_big_to_show_is_counted(battle):
    game = battle("5e", "add 99 rat hp 1", "add 99 bat hp 1", "init maud 30")
    assert "►Maud" in track(game, 8) and "out of view" in track(game, 8)
