from tablesession.ui.panes.log import log_rows
from tablesession.ui.rows import plain


def test_a_go_is_in_the_banner_and_not_in_the_log(game, desk):
    game.do("init anna 9 boris 5 cleo 1", "fight")
    assert desk(game).type(" ").count("Boris to go") == 1
    assert not any("to go" in plain(row) for row in log_rows(game.session.history, 40))


def test_a_click_on_a_line_leads_to_its_fix(game, desk):
    game.do("damage anna 2", "damage boris 3", "damage cleo 1", "fix 1 none", "heal boris 1")
    desk = desk(game, size=(120, 40))
    desk.click("Anna takes 2")
    assert desk.line == "fix 3 damage anna 2"
    desk.type("<backspace>4\n")
    assert game.creature("Anna").sheet.hp == 5


def test_a_line_from_before_an_edit_leads_nowhere(game, desk):
    game.do("damage anna 2")
    game.edit("hp = 20", "hp = 21")
    desk = desk(game, size=(120, 40))
    desk.click("Anna takes 2")
    assert desk.line == ""
