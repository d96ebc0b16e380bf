"""The dice and the selection of commands that are played again."""

from contextlib import suppress
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given
from msgspec.structs import replace

from tablesession.refusal import Refusal
from tests.game import Game, play
from tests.random_play import PARTIES, likely_line, parties, seeds

WANDERING = '[wandering]\nevery = "1 turn"\nchance = "1 in 6"\n'


class Loaded(Random):
    """Every die of one size shows one face, so a roll is the same whenever it is made."""

    def __init__(self, seed):
        super().__init__(seed)
        self.load = seed

    def randint(self, least, most):
        return Random(self.load + most).randint(least, most)


def story(game):
    steps = game.session.history.steps(1, game.session.history.cursor)
    return [line for step in steps for line in step.log]


def evening(game, random):
    """Plays some lines, and returns those that were taken."""
    game.session.history._db.execute("PRAGMA synchronous = OFF")  # only to be quick
    lines = []
    for _ in range(20):
        line = likely_line(random, game.table)
        if game.session.do(line).ok:
            lines.append(line)
    return lines


def typed_at_first(lines, context, source):
    """The table and the log, or None if a line is refused."""
    log = []
    with suppress(Refusal):
        for line in lines:
            call = play(line, context, source)
            context = replace(context, table=call.table)
            log += call.play.lines
        return context.table, log
    return None


@given(seeds, parties)
def test_a_fix_gives_the_table_that_typing_the_right_line_at_first_would_have(seed, party):
    random = Random(seed)
    with TemporaryDirectory() as folder, Game(folder, PARTIES[party], source=Loaded(seed)) as game:
        start = game.session.context()
        lines = evening(game, random)
        stories = [(game.table, story(game))]
        for _ in range(min(4, len(lines))):
            at = random.randrange(len(lines))
            right = random.choice([[], [likely_line(random, game.table)]])
            meant = [*lines[:at], *right, *lines[at + 1 :]]
            expected = typed_at_first(meant, start, Loaded(seed))
            reply = game.session.do(f"fix {len(lines) - at} {right[0] if right else 'none'}")
            assert reply.ok == (expected is not None)
            if reply.ok:
                assert (game.table, story(game)) == expected
                stories.append(expected)
                lines = meant
        for earlier in reversed(stories[:-1]):
            game.do("undo")
            assert (game.table, story(game)) == earlier


@given(seeds, parties)
def test_a_line_put_in_its_own_place_changes_no_die(seed, party):
    random = Random(seed)
    with TemporaryDirectory() as folder, Game(folder, PARTIES[party], seed) as game:
        lines = evening(game, random)
        before = game.table, story(game)
        at = random.randrange(len(lines))
        assert "anew" not in game.says(f"fix {len(lines) - at} {lines[at]}")
        assert (game.table, story(game)) == before


def latest(game):
    return game.session.history.steps_to_undo(2)[1].with_dice


def test_a_wait_with_fewer_checks_keeps_its_other_dice(new_game):
    game = new_game(WANDERING)
    game.do("threat patrol every 1d8 turns = 2", "note nothing", "wait 2t through = 3 7 4")
    game.do("fix 2 wandering off")
    assert game.left["patrol"] == 7 * 600


def test_a_wait_with_more_checks_rolls_only_those(new_game):
    game = new_game(WANDERING)
    game.do("threat patrol every 1d6 turns = 2", "wandering off", "wait 2t through = 5")
    assert "Rolled anew: 2d6" in game.says("fix 2 none")
    assert game.left["patrol"] == 5 * 600


def test_a_wait_that_lost_its_typed_check_is_played_again_by_the_next_fix(new_game):
    game = new_game(WANDERING)
    game.do("damage anna 1", "note nothing", "wait 1t = 4", "fix 2 wandering off", "fix 3 damage anna 2")
    assert game.do("fix 1").prompt == "fix 1 wait 1t"


def test_each_of_several_keeps_their_own_dice(game):
    game.do("note nothing", "check party str using d20 dc 10 = 3 11 19", "fix 2 away anna")
    assert latest(game).endswith("= 11 19")


def test_a_band_that_has_grown_keeps_its_initiative(game):
    game.do("add 2 goblin", "fight")
    numbers = [go.init for go in game.table.fight.order]
    assert "anew" not in game.says("fix 2 add 3 goblin")
    assert [go.init for go in game.table.fight.order] == numbers


def test_the_new_line_keeps_a_called_total_only_for_the_same_dice(game):
    game.do("damage anna 2d6 total 7", "fix 1 damage boris 2d6")
    assert game.hp("Boris") == 13
    assert "Rolled anew: 1d4" in game.says("fix 1 damage boris 1d4")


def test_typed_faces_are_still_told_as_typed(game):
    game.do("damage anna 1", "damage boris 1d6 = 4", "roll 4dF", "roll 2d6! = 6 2 3", "roll d66 = 2 5")
    later = story(game)[1:]
    game.do("fix 5 damage anna 2")
    assert story(game)[1:] == later


def test_faces_typed_on_the_new_line_win(game):
    game.do("damage anna 1d6 = 4", "fix 1 damage anna 1d6 = 2")
    assert game.hp("Anna") == 7


def test_the_selection_is_that_of_the_time(game):
    game.do("damage 1", selected="Anna")
    game.do("damage 2", selected="Boris")
    game.do("fix 2 damage 3", selected="Cleo")
    assert [game.hp(name) for name in ("Anna", "Boris", "Cleo")] == [6, 18, 5]


def test_the_selection_follows_a_creature_whose_id_has_changed(game):
    game.do("add 2 goblin", "add ogre hp 19")
    game.do("damage 2", selected="Ogre")
    game.do("fix 3 add 3 goblin")
    assert (game.hp("Ogre"), game.hp("Goblin 3")) == (17, 5)


def test_a_selected_creature_that_is_gone_stops_only_what_was_meant_for_it(game):
    game.do("add ogre hp 19")
    game.do("damage anna 1", selected="Ogre")
    game.do("fix 2 add troll hp 30")
    game.do("damage 2", selected="Troll")
    assert "meant for Troll" in game.refuses("fix 3 add ogre hp 19")
