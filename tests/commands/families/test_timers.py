import pytest


def test_someones_name_stands_for_their_only_task(game):
    game.do("time anna int door")
    assert "door: paused" in game.says("pause anna")
    game.do("time anna int chest")
    assert 'No timer is called "anna"' in game.refuses("resume anna")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("pause", "Which timer? On the track: guard."),
        ("pause gaurd", "Did you mean guard?"),
        ("resume gu", "guard is running already"),
    ],
)
def test_pause_and_resume_say_what_is_wrong(game, line, told):
    game.do("threat guard 1t")
    assert told in game.refuses(line)
