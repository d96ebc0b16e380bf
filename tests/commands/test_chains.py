import pytest

from tablesession.commands.completion import completions
from tablesession.commands.interpreter import command_line


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("anna takes 3 and is poisoned", "damage anna 3; effect anna poisoned"),
        ("anna is poisoned and boris is stunned", "effect anna poisoned; effect boris stunned"),
        ("anna took 3, then she lit a torch", "damage anna 3; light anna a torch"),
        ("damage anna 3; heal boris 2; light anna", "damage anna 3; heal boris 2; light anna"),
        ("anna lights a torch and we wait 2 turns", "light anna a torch; wait 2 turns"),
        ("anna and boris take 3 and are prone", "damage anna and boris 3; effect anna and boris prone"),
        ("anna takes 3 and must check str", "damage anna 3; check anna str"),
        ("anna is sick for 3t and takes 1 every turn", "effect anna sick for 3t 1 damage every turn"),
        ("anna attacks boris and cleo dex", "attack anna boris and cleo dex"),
        ("note: a = b, c", "note a = b, c"),
        ("anna takes 3 and swears", "damage anna 3 and swears"),
        ("anna str to run and hide", "check anna str to run and hide"),
        ('damage anna 3 "then anna dies"', 'damage anna 3 "then anna dies"'),
        ("remember anna lied; boris dies", "note anna lied; boris dies"),
        ("threat roof falls and anna dies in 3t", "threat roof falls and anna dies in 3t"),
        ("note anna takes 3 and boris dies", "note anna takes 3 and boris dies"),
    ],
)
def test_a_line_is_cut_only_where_a_command_follows(game, said, meant):
    assert command_line(said, game.session.context()) == meant


def test_the_commands_are_one_step_and_share_the_typed_dice(game):
    before = game.table
    game.do("anna takes 1d6 and is poisoned = 4")
    assert (game.hp("Anna"), game.effects("Anna")) == (5, ["poisoned"])
    game.do("undo")
    assert game.table == before


def test_typed_dice_may_follow_the_command_that_rolls(game):
    game.do("anna takes 1d6 = 4 and is prone")
    assert (game.hp("Anna"), game.effects("Anna")) == (5, ["prone"])


def test_a_small_word_is_not_taken_for_the_start_of_another_name(game):
    game.do("add pc Justin hp 6", "anna just took 3", "boris takes 1 and just dies")
    assert (game.hp("Anna"), game.hp("Justin"), game.creature("Justin").status) == (
        6,
        6,
        game.creature("Anna").status,
    )


def test_the_preview_gives_no_roll_away(game):
    seen = game.session.preview("anna takes 1d6 and heals 2")
    assert seen.reading == "Anna takes d6; then heal anna 2"
    assert len(seen.odds) == 6


def test_a_fix_plays_the_commands_again_with_their_dice(game):
    game.do("boris takes 1", "anna takes 1d8 and is poisoned")
    hp = game.hp("Anna")
    game.do("fix 2 boris takes 2")
    assert (game.hp("Boris"), game.hp("Anna"), game.effects("Anna")) == (18, hp, ["poisoned"])


@pytest.mark.parametrize(
    ("said", "reason", "offers"),
    [
        ("anna str and boris dex", "Each roll", ["anna str", "boris dex"]),
        ("anna str, then boris takes 3", "hang on the roll", ["anna str", "boris takes 3"]),
        ("wait 1 turn then anna takes 3", "stop early", ["wait 1 turn", "anna takes 3"]),
        ("anna takes 3 then undo", "line of its own", ["anna takes 3"]),
        ("anna hits boris for 3 and he dies", "Give a name", ["anna hits boris for 3"]),
    ],
)
def test_what_must_be_seen_first_takes_a_line_of_its_own(game, said, reason, offers):
    assert reason in game.refuses(said)
    assert list(game.session.preview(said).offers) == offers


@pytest.mark.parametrize(
    ("line", "word"), [("anna takes 3; bo", "boris"), ("anna dies then heal cl", "cleo")]
)
def test_a_later_command_is_completed(game, line, word):
    assert completions(line, game.session.context())[1] == [word]


def test_an_effect_shows_only_its_own_dice(game):
    assert game.says("anna takes 1d6 = 4 and is prone").count("d6 [4]") == 1
