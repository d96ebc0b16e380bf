from tests.moves.watching import WANDERING


def test_a_game_opens_with_its_checks_and_its_running_threats(new_game):
    threats = '[[threat]]\nname = "tide"\nin = "1t"\nrunning = true\n[[threat]]\nname = "guard"\nin = "2t"\n'
    game = new_game(WANDERING + threats)
    assert game.left == {"tide": 600}
    assert game.table.wandering_due == 1200
    assert [creature.role for creature in game.table.creatures] == ["character"] * 3
