import pytest

from tablesession.moves import health
from tablesession.refusal import Refusal
from tests.moves.watching import play_on, told


@pytest.mark.parametrize(
    ("move", "amount", "hp", "line"),
    [
        (health.damage, 8, 1, ("Anna takes 8: 1/9", "plain")),
        (health.damage, 9, 0, ("Anna takes 9: 0/9, DOWN", "bad")),
        (health.heal, 3, 9, ("Anna heals 3: 9/9", "plain")),
    ],
)
def test_a_change_of_hit_points_is_told_and_only_a_fall_is_announced(game, move, amount, hp, line):
    play = play_on(game)
    move(play, [game.creature("Anna")], amount)
    assert play.table.creatures[0].sheet.hp == hp
    assert told(play) == [line]
    assert len(play.banner) == (0 if hp else 1)


def test_a_foe_falls_once_and_is_up_again_at_one_hit_point(game):
    game.do("add goblin")
    play = play_on(game)
    goblin = [game.creature("Goblin")]
    health.damage(play, goblin, 5)
    health.damage(play, goblin, 2)
    health.heal(play, goblin, 2)
    health.heal(play, goblin, 1)
    assert told(play) == [
        ("Goblin takes 5: 0/5, DOWN", "good"),
        ("Goblin takes 2: -2/5", "plain"),
        ("Goblin heals 2: 0/5", "plain"),
        ("Goblin heals 1: 1/5, up again", "plain"),
    ]


def test_a_creature_without_hit_points_cannot_be_hurt(new_game):
    game = new_game("[Dara]\nstr = 9")
    with pytest.raises(Refusal, match="set dara hp 8"):
        health.damage(play_on(game), [game.creature("Dara")], 1)
