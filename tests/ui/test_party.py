"""The party's panes and list, the selected creature and At hand, read from the real screen."""

import re
from contextlib import ExitStack

import pytest

from tablesession.ui.panes import at_hand
from tablesession.ui.rows import plain
from tablesession.views.fighting import armour_words
from tests.desk import Desk

NAMES = ["Hild", "Wren", "Brother Anselm", "Mab", "Osric", "Thorgrim", "Ysolde", "Pip", "Old Tam"]
GHOUL = """
[[monster]]
name = "Ghoul"
hd = 2
ac = 6
morale = 9
attacks = "2 x claw (1d3 + paralysis), bite (1d6)"
special = "silent"

[[encounter]]
name = "crypt"
monsters = ["20 ghoul"]
"""


def party_of(count, system="ose"):
    text = f'name = "Test"\nsystem = "{system}"\n'
    for place, name in enumerate(NAMES[:count]):
        text += f"""
[[character]]
name = "{name}"
class = "Fighter"
level = 3
hp = {10 + place}
ac = {place + 1}
thac0 = 19
save_as = "F3"
stats = {{ str = 16, dex = 10, con = 13, int = 9, wis = 8, cha = 11 }}
weapons = ["sword 1d8"]
skills = {{ listen = "2 in 6", locks = "20%" }}
counters = {{ sleep = 2, xp = 4200 }}
"""
    return text + GHOUL


@pytest.fixture
def seat(new_game):
    """Opens the app on a party of so many, after these lines have been played."""
    with ExitStack() as stack:

        def start(count, *lines, size=(80, 24), system="ose", more=""):
            game = new_game(more, party=party_of(count, system))
            if lines:
                game.do(*lines)
            return stack.enter_context(Desk(game, size))

        yield start


def pane(desk, name):
    return "\n".join(map(plain, desk.app.play.query_one(name).picture.rows))


def test_nine_are_readable_at_the_least_size(seat):
    effects = ["effect anselm paralysed", "effect anselm poisoned", "effect pip poisoned"]
    desk = seat(9, "fight crypt", *effects)
    for place, name in enumerate(NAMES):
        assert re.search(rf"{name} +{10 + place}/{10 + place} AC {place + 1}", desk.text)
    assert "AC 3 paralysed " in desk.text
    assert pane(desk, "#party-list").count("poisoned") == 2
    assert "AC 8 poisoned" in desk.text
    assert desk.app.play.query_one("#track").size.height >= 6


def test_effects_on_the_whole_party_are_all_readable(seat):
    desk = seat(9, "fight crypt", "effect party paralysed 3 rounds", "effect party poisoned")
    assert pane(desk, "#party-list").count("paralysed 3r") == 9
    assert "poisoned: all" in desk.text


@pytest.mark.parametrize("count", [4, 9])
def test_a_selected_foe_shows_what_a_fight_needs_at_the_least_size(seat, count):
    desk = seat(count, "fight crypt")
    desk.click("20:")
    words = " ".join(pane(desk, "#selected").split())
    for fact in ("AC 6", "morale 9", "claw +2 (1d3 + paralysis)", "bite +2 (1d6)", "D12 W13", "silent"):
        assert fact in words


def test_a_selected_character_shows_armour_with_effects_and_what_is_left_to_spend(seat):
    desk = seat(4, "fight crypt", "effect wren shielded +2 ac", "set wren temp_hp 5")
    desk.click("2 Wren")
    for fact in ("AC 0*", "temp hp 5", "sword +1 (1d8)", "sleep 2", "shielded"):
        assert fact in pane(desk, "#selected")
    assert "11/11+5" in desk.text


@pytest.mark.parametrize(("system", "expected"), [("ose", "AC -1*"), ("5e", "AC 3*")])
def test_better_armour_runs_the_way_of_the_game(new_game, system, expected):
    game = new_game(party=f'system = "{system}"\n[[character]]\nname = "Hild"\nac = 1')
    game.do("effect hild shielded +2 ac")
    assert armour_words(game.table, game.creature("Hild")) == expected


def test_narrow_panes_label_their_targets_and_time_pools(seat):
    text = seat(4, system="ocho").text
    assert "d8│≤4 ≤3 ≤4 ≤3 ≤2 ≤3│" in text
    assert "time│3d 2d 3d 2d 2d 2d│" in text
    assert "listen 2 in 6" in text


def test_a_pane_has_the_class_and_the_armour_in_its_border(seat):
    text = seat(4, "effect hild stunned", size=(120, 40)).text
    assert "1 Hild  Fighter 3 ─ AC 1" in text
    assert "╰─ stunned" in text
    assert "listen 2 in 6  locks 20%" in text


def test_one_who_is_selected_in_the_list_shows_time_pools(seat):
    desk = seat(9)
    desk.click("Ysolde")
    assert re.search("time +3d6 +2d6 +3d6", pane(desk, "#selected"))


def test_the_away_shrink_to_a_row_and_the_rest_keep_their_numbers(seat):
    desk = seat(5, "away wren")
    assert pane(desk, "#absent") == "2 Wren AWAY"
    assert "─ 5 Osric" in desk.text


def test_the_party_grows_from_panes_to_a_list_and_back_with_no_key_lost(seat):
    desk = seat(3)
    assert "─ 4 Ann" in desk.type("add pc Ann\n")
    assert "─ Party" in desk.type("add pc Bea\nadd pc Cy\nlig")
    assert desk.line == "lig"
    assert "─ 6 Cy" in desk.resize((200, 60))


def test_nothing_changes_size_from_go_to_go(seat):
    desk = seat(4, "fight crypt", size=(120, 40), system="ocho")
    panes = [desk.app.play.query_one(name) for name in ("#party", "#selected", "#speaker", "#left")]
    desk.type(" ")
    sizes = [each.size.width for each in panes], [each.size.height for each in panes[:3]]
    for _ in range(5):
        desk.type(" ")
        assert ([each.size.width for each in panes], [each.size.height for each in panes[:3]]) == sizes


def test_a_click_at_hand_types_the_line(seat):
    desk = seat(4, size=(120, 40))
    desk.click("add Ghoul")
    assert desk.line.strip() == "add Ghoul"


def test_at_hand_follows_the_direction_of_armour(new_game):
    game = new_game(party='system = "ose"\n[[monster]]\nname = "Rat"\nstats = "AC 7 [12], HD 1"')
    game.do("option armour_class ascending")
    assert "AC 12" in plain(at_hand.draw_at_hand(game.table, 60, 3).rows[0])


def test_a_long_name_in_the_list_is_text_and_cuts_no_other(seat):
    desk = seat(5, 'add pc "[bold]Grog[/x] 山田太郎 the long-named one of old"')
    assert "[bold]Grog[/x]" in pane(desk, "#party-list")
    assert pane(desk, "#party-list").count("…") == 1


def test_at_hand_words_only_the_monsters_in_view(new_game, monkeypatch):
    game = new_game("".join(f'[[monster]]\nname = "Beast{n}"\nhp = 3\n' for n in range(200)))
    worded = []
    monkeypatch.setattr(at_hand, "attack_words", lambda _, sheet: worded.append(sheet) or [])
    picture = at_hand.draw_at_hand(game.table, 50, 5)
    assert len(worded) == 5
    assert plain(picture.foot) == "196 more"


def test_at_hand_offers_to_move_a_threat_that_is_running(new_game):
    game = new_game(party='[[threat]]\nname = "guard"\nin = "3 turns"')
    assert plain(at_hand.draw_at_hand(game.table, 60, 3).rows[0]).startswith("threat guard")
    game.do("threat guard")
    assert plain(at_hand.draw_at_hand(game.table, 60, 3).rows[0]) == "set guard  on the track"


def test_a_party_that_is_all_away_is_told_how_to_return(game, desk):
    assert "back party" in desk(game).type("away party\n")
