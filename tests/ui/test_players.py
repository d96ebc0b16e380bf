import asyncio

import pytest

from tablesession.model.public import public_table
from tablesession.ui.players import PlayersApp, draw_public
from tablesession.ui.rows import width_of


def seen(game, size=(100, 40)):
    rows = draw_public(public_table(game.table), *size)
    assert len(rows) == size[1] and all(width_of(row) <= size[0] for row in rows)
    return "\n".join("".join(span.text for span in row) for row in rows)


def test_secrets_make_no_difference_to_what_the_players_see(new_game):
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
    assert all(text in seen(secret) for text in ("Ogre", "hurt", "held", "9/9", "Round 1", "▶ Anna"))


def test_reveal_and_hide(game):
    game.do("threat flood 3t", "add 2 goblin", "light anna")
    assert "torch" in seen(game) and "flood" not in seen(game) and "Goblin" not in seen(game)
    game.do("reveal flood", "reveal g2", "hide torch", "hide cleo")
    assert all(text in seen(game) for text in ("flood", "3 turns", "Goblin 2"))
    assert not any(text in seen(game) for text in ("torch", "Goblin 1", "Cleo"))


@pytest.mark.parametrize("size", [(50, 16), (80, 24), (200, 60)])
def test_the_active_go_stays_in_view(game, size):
    game.do("add 60 goblin", "init goblins 20", "light")
    game.start_fight()
    game.do("next", "next", "next")
    assert "▶ Cleo" in seen(game, size)


def test_the_view_follows_the_game(game):
    async def watch():
        app = PlayersApp(game.path)
        async with app.run_test():
            game.do("damage anna 4")
            app.look()
            return "".join(span.text for row in app.canvas.rows for span in row)

    assert "5/9" in asyncio.run(watch())
