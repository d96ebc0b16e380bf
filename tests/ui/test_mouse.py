"""Clicking, the wheel, and selecting text."""

from textual import events


def test_a_click_on_a_hint_a_menu_row_or_an_offer(game, desk):
    desk = desk(game)
    desk.click("Tab commands")
    desk.type("surp")
    desk.click("Roll which side is surprised")
    assert desk.line == "surprise "
    desk.type("<escape>damgae anna 4")
    desk.click("damage anna 4  ")
    assert desk.line == "damage anna 4"
    before = game.hp("Anna")
    desk.click("Enter do it")
    assert game.hp("Anna") == before - 4
    desk.click("^Z undo")
    assert game.hp("Anna") == before


def test_a_click_places_the_cursor_and_the_focus_stays(game, desk):
    desk = desk(game)
    desk.type("note zzqq")
    desk.click("qq")
    desk.type("-")
    assert desk.line == "note zz-qq"
    desk.click("Log")
    assert desk.app.focused is desk.app.play.prompt


def test_selected_text_is_copied_and_ctrl_c_does_not_quit(game, desk):
    game.do("note the red door")
    desk = desk(game)
    desk.drag_over("red door")
    desk.type("<ctrl+c><ctrl+c>")
    assert desk.app.clipboard == "red door"
    assert not desk.router.has_quit


def test_the_wheel_scrolls_what_is_under_it_and_escape_returns_the_log(game, desk):
    game.do(*(f"note number {n}" for n in range(60)))
    desk = desk(game)
    assert "number 59" not in desk.mouse(events.MouseScrollUp, desk.place_of("number 59"))
    assert "number 59" in desk.type("<escape>")
    desk.mouse(events.MouseScrollDown, desk.place_of("Anna"))
    assert desk.router.selected == game.creature("Anna").id
    desk.type("<ctrl+p>")
    desk.mouse(events.MouseScrollDown, desk.place_of("Suggested now"))
    assert desk.router.menu.index == 1


def test_a_line_of_the_log_leads_to_its_fix(game, desk):
    game.do("damage anna 3", "note later")
    desk = desk(game)
    desk.click("Anna takes 3")
    assert desk.line.startswith("fix ") and desk.line.endswith("damage anna 3")
