"""The app takes in an edit by itself."""

from tests.ui.test_app import Desk


def test_an_edit_arrives_once_the_file_is_at_rest_and_typing_goes_on(game):
    desk = Desk(game)
    desk.type("damage an")
    assert not desk.router.notice_edit()
    game.path.write_text(game.path.read_text().replace("str = 14", "str = 9"))
    assert [desk.router.notice_edit() for _ in range(3)] == [False, True, False]
    assert "str 14 → 9" in desk.text
    assert desk.line == "damage an"


def test_a_broken_file_is_told_once(game):
    desk = Desk(game)
    game.path.write_text("name = ")
    assert [desk.router.notice_edit() for _ in range(4)] == [False, True, False, False]
    assert "not taken in" in desk.text
