import pytest

from tablesession import spectator
from tablesession.model.public import public_table
from tablesession.ui.players import PlayersApp


@pytest.fixture
def view(desk):
    return lambda game, size=(100, 40): desk(app=PlayersApp(game.path), size=size)


def looked(screen):
    async def look():
        screen.app.look()

    screen.run(look())
    screen.settle()
    return screen.text


def test_secrets_make_no_difference_to_what_the_players_see(new_game, view):
    """Two games that differ only in secrets look the same, so nothing of them can have leaked."""
    plain, secret = new_game(), new_game('[wandering]\ntable = ["a ghost"]')
    plain.do("add ogre hp 10 ac 2", "damage ogre 1", "init ogre 12")
    secret.do("add ogre hp 77 ac 9 morale 5", "damage ogre 13", "init ogre 14", "effect ogre charmed")
    secret.do("add assassin hp 9", "hide assassin", "init assassin 1", "light assassin", "threat doom 3t")
    secret.do(
        "note the duke lies", "check anna str arduous", "lasts boris int turns rope", "add spy", "light spy"
    )
    secret.do("remove spy", "effect cleo cursed -1 secret")
    for game in (plain, secret):
        game.start_fight()
    plain.do("effect anna held")
    secret.do("effect anna held until assassin")
    assert public_table(secret.table) == public_table(plain.table)
    seen = view(secret).text
    assert all(text in seen for text in ("Ogre", "hurt", "held", "9/9", "Round 1", "► Anna"))


def test_a_light_that_is_put_out_does_not_shine(game, view):
    game.do("light anna", "douse anna")
    seen = view(game).text
    assert "put out" in seen and "☼" not in seen


def test_reveal_and_hide(game, view):
    game.do("threat flood 3t", "add 2 goblin", "light anna")
    screen = view(game)
    assert "torch" in screen.text
    assert not any(text in screen.text for text in ("flood", "Goblin", "In sight"))
    game.do("reveal flood", "reveal g2", "hide torch", "hide cleo")
    seen = looked(screen)
    assert all(text in seen for text in ("flood", "3 turns", "Goblin 2", "In sight"))
    assert not any(text in seen for text in ("torch", "Goblin 1", "Cleo"))


@pytest.mark.parametrize("size", [(50, 16), (80, 24), (200, 60)])
def test_the_active_go_stays_in_view(game, view, size):
    game.do("add 300 goblin", "init goblins 20", "light")
    game.start_fight()
    game.do("next", "next", "next")
    seen = view(game, size).text
    assert "► Cleo" in seen
    assert "Goblin ×300" in seen


def test_a_long_order_follows_the_go(game, view):
    game.do(*(f"add Orc{letter} hp 3" for letter in "abcdefghijklmnop"), "init foes 20")
    game.start_fight()
    game.do(*["next"] * 17)
    seen = view(game, (50, 16)).text
    assert "► Boris" in seen
    assert "7 more" in seen


def test_the_smallest_screen_holds_nine_and_their_light(game, view):
    game.do(*(f"add pc Hero{letter} hp 7" for letter in "abcdef"), "light anna", "effect herof held")
    seen = view(game, (50, 16)).text
    assert all(text in seen for text in ("Anna", "Herof", "held", "torch", "Day 1"))


def test_a_small_screen_says_what_it_needs(game, view):
    assert "50x16" in view(game, (49, 16)).text


def test_the_view_waits_for_the_game(desk, tmp_path):
    assert "Waiting for the game" in desk(app=PlayersApp(tmp_path / "party.toml")).text


def test_the_table_is_read_only_when_the_game_has_moved_on(game, view, monkeypatch):
    game.do("damage anna 4")
    screen = view(game)
    reads = []
    read = spectator.current_table
    monkeypatch.setattr(spectator, "current_table", lambda party: reads.append(party) or read(party))
    assert "5/9" in looked(screen)
    assert not reads
    game.do("undo")
    assert "9/9" in looked(screen)
    assert len(reads) == 1


def test_q_quits(game, view):
    screen = view(game)
    screen.type("q")
    assert screen.app.return_code == 0
