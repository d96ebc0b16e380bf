import shutil

import pytest


def test_save_replaces_only_its_own_untouched_file(game):
    saved = game.path.with_name("party.saved.toml")
    game.do("save", "damage anna 1", "save")
    assert "hp = 8" in saved.read_text()
    saved.write_text(saved.read_text() + "# mine\n")
    assert "someone's own" in game.refuses("save")
    assert saved.read_text().endswith("# mine\n")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("party.toml", "is the party file"),
        ("party", "is the party file"),
        ("./party.toml", "is the party file"),
        ("party.tablesession", "hold play itself"),
        ("nowhere/x.toml", "no folder"),
        pytest.param("x" * 300, "too long", id="too long"),
    ],
)
def test_a_place_that_will_not_do_is_refused_with_its_cause(game, name, cause):
    assert cause in game.refuses(f"save {name}")


def test_a_save_that_has_been_played_from_is_kept(game):
    game.do("save friday")
    game.reopen("friday.toml")
    game.reopen("party.toml")
    assert "played from" in game.refuses("save friday.toml")


def test_a_newer_save_copied_over_a_played_one_is_pointed_out(game):
    game.do("save early", "wait 3t", "save late")
    game.reopen("early.toml")
    shutil.copy(game.path.with_name("late.toml"), game.path)
    assert "`restart` takes it up" in game.reopen()
    assert game["elapsed"] == 0
    game.do("restart")
    assert game["elapsed"] == 1800
