import pytest


def test_save_replaces_only_its_own_untouched_file(game):
    saved = game.path.with_name("copy.toml")
    game.do("save copy.toml", "damage anna 1", "save copy.toml")
    assert "hp = 8" in saved.read_text()
    saved.write_text(saved.read_text() + "# mine\n")
    assert "someone's own" in game.refuses("save copy.toml")
    assert saved.read_text().endswith("# mine\n")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("./party.tablesession", "hold play itself"),
        ("nowhere/x.toml", "no folder"),
        pytest.param("x" * 300 + ".toml", "too long", id="too long"),
    ],
)
def test_a_place_that_will_not_do_is_refused_with_its_cause(game, name, cause):
    assert cause in game.refuses(f"save {name}")


def test_a_save_that_has_been_played_from_is_kept(game):
    game.do("save friday.toml")
    game.reopen("friday.toml")
    game.reopen("party.toml")
    assert "played from" in game.refuses("save friday.toml")
