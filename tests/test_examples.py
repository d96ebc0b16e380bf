"""Each example party fights to the end on nothing but the lines that the app suggests and offers."""

import pytest

from tablesession.commands.suggestions import suggestions
from tablesession.parsing.settings.games import game_names
from tablesession.rules.registry import BUILT_IN
from tests.game import ROOT, SAMPLE, Game

EXAMPLES = {path.stem: path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("examples/*.toml"))}
del EXAMPLES["adventure"]  # it needs its bestiary, and has a test of its own
EXAMPLES["ocho"] = SAMPLE
EXAMPLES["skill-score"] = EXAMPLES["alternity"].replace('system = "alternity"', 'system = "skill-score"')
EXAMPLES["d20-steps"] = EXAMPLES["d20"].replace('system = "d20"', 'system = "d20-steps"')
EXAMPLES["modern"] = EXAMPLES["d20"].replace('system = "d20"', 'system = "modern"')

MOST_LINES = 200


def suggested(game, command):
    return next((line for line in suggestions(game.table) if line.split()[0] == command), None)


def play_with_offers(game, line, played):
    """Every offer must work, and the first is taken."""
    reply = game.do(line)
    played.append(line.split()[0])
    for offer in reply.offers:
        assert not game.session.preview(offer).problem, f"{line} offers {offer}"
    if reply.offers and game.table.fight:
        play_with_offers(game, reply.offers[0], played)


def play_a_go(game, played):
    """Foes with no hit points are beaten when the GM says so, which here is in the third round."""
    commands = ["attack", "flee"] if game.table.fight.round >= 3 else ["attack"]
    for command in commands:
        if line := suggested(game, command):
            play_with_offers(game, line, played)
    if game.table.fight:
        play_with_offers(game, suggested(game, "end") or suggested(game, "next"), played)


def test_every_system_and_game_has_an_example():
    assert {*BUILT_IN, *game_names()} <= set(EXAMPLES)


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_fight_is_played_to_its_end(tmp_path, name):
    with Game(tmp_path, EXAMPLES[name]) as game:
        played = []
        game.do(suggested(game, "fight"))
        play_with_offers(game, suggested(game, "next"), played)
        while game.table.fight:
            assert len(played) < MOST_LINES, played
            play_a_go(game, played)
        assert {"attack", "next", "end"} <= set(played)
        assert "damage" in played or name == "ladder"
        game.do("save")


@pytest.mark.parametrize("name", EXAMPLES)
def test_everyone_can_attack_with_all_that_they_carry(tmp_path, name):
    with Game(tmp_path, EXAMPLES[name]) as game:
        game.do(suggested(game, "fight"))
        for creature in game.table.creatures:
            enemy = next(other for other in game.table.creatures if other.side != creature.side)
            for attack in creature.sheet.all_attacks:
                assert game.do(f'odds attack "{creature.name}" "{enemy.name}" {attack.name}').ok
