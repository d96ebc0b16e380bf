"""The app takes in an edit by itself."""

import pytest


@pytest.fixture(autouse=True)
def only_the_test_looks(monkeypatch):
    monkeypatch.setattr("tablesession.ui.app._SECONDS_BETWEEN_LOOKS", 3600)


def test_an_edit_arrives_once_the_file_is_at_rest_and_typing_goes_on(game, desk):
    desk = desk(game)
    desk.type("damage an")
    assert not desk.router.notice_edit()
    game.path.write_text(game.path.read_text().replace("str = 14", "str = 9"))
    assert [desk.router.notice_edit() for _ in range(3)] == [False, True, False]
    assert "str 14 → 9" in desk.type("<end>")
    assert desk.line == "damage an"


def test_a_broken_file_is_told_once(game, desk):
    desk = desk(game)
    game.path.write_text("name = ")
    assert [desk.router.notice_edit() for _ in range(4)] == [False, True, False, False]
    assert "not taken in" in desk.type("<end>")
