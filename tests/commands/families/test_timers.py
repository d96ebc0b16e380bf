import pytest


def test_someones_name_stands_for_their_only_task(game):
    game.do("time anna int door")
    assert "door: paused" in game.says("pause anna")
    game.do("time anna int chest")
    assert "door: goes on" in game.says("resume anna")
    game.do("pause door")
    assert "fits door and chest" in game.refuses("resume anna")


@pytest.mark.parametrize("words", ["the torch", "anna", "anna's torch", "anna the torch", "anna her torch"])
def test_a_light_is_found_by_its_kind_or_its_bearer(game, words):
    game.do("light anna")
    assert "torch: " in game.says(f"pause {words}")
    assert not game.table.timers[0].running


@pytest.mark.parametrize("verb", ["pause", "remove", "hide", "reveal"])
def test_the_is_passed_over_unless_it_is_part_of_the_name(game, verb):
    game.do('threat "guard" 1t', 'threat "the tide" 1t', 'threat "tide" 2t')
    assert "guard: " in game.says(f"{verb} the guard")
    assert "the tide: " in game.says(f"{verb} the tide")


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


@pytest.mark.parametrize("line", ["douse", "douse the torch", "douse anna", "douse anna's torch"])
def test_douse_puts_out_a_light_and_nothing_else(game, line):
    game.do("threat guard 1t", "time anna int door", "light anna")
    assert "no burning light" in game.refuses("douse guard")
    game.do(line)
    assert [timer.name for timer in game.table.timers if not timer.running] == ["torch"]
