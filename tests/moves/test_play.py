from tests.moves.watching import play_on


def test_a_detail_has_no_moment_and_only_an_announcement_reaches_the_banner(game):
    play = play_on(game)
    play.log("first")
    play.detail("second")
    play.announce("third", "alert")
    assert [(line.tone, line.moment) for line in play.lines] == [
        ("plain", 28800),
        ("plain", None),
        ("alert", 28800),
    ]
    assert play.banner == play.lines[2:]


def test_an_offer_is_made_once_and_keeps_its_place(game):
    play = play_on(game)
    play.offer("rest", "end")
    play.offer("fight", "rest")
    assert play.offers == ["rest", "end", "fight"]


def test_putting_nobody_leaves_the_very_same_table(game):
    play = play_on(game)
    play.put()
    assert play.table is game.table


def test_a_move_of_a_fight_needs_one(game):
    assert "No fight is on" in game.refuses("round")
