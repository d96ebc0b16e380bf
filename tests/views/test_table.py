from tablesession.views.table import table_lines


def shown(game):
    return [line.text for line in table_lines(game.table)]


def test_a_quiet_table_has_only_the_time_and_the_creatures(game):
    game.do("add rat", "dead cleo")
    when, *creatures = shown(game)
    assert when.endswith("08:00, turn 1")
    assert creatures[0] == "Anna: 9/9, AC 5"
    assert creatures[2].endswith(", dead")
    assert creatures[3:] == ["Rat"]


def test_a_fight_and_the_track_come_under_their_headings(game):
    game.do("light anna", "pause torch")
    game.start_fight()
    lines = shown(game)
    assert lines[0].endswith("turn 1, round 1")
    assert lines[4:-1] == ["Order", "15 Anna (now)", "10 Boris", "5 Cleo", "Coming"]
    assert lines[-1] == "torch: 6 turns, paused"


def test_those_of_a_kind_share_a_line_and_come_after_the_party(game):
    game.do("add 19 rat hp 2 ac 7", "damage rats 1-13 5", "damage rat 15 1", "rat 19 is prone", "add pc Dara")
    assert shown(game)[4:] == [
        "Dara",
        "Rats 1-13: down",
        "Rats 14-18: AC 7 · 14, 16-18: 2/2 · 15: 1/2",
        "Rat 19: 2/2, AC 7, prone",
    ]
