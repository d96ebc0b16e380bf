import pytest

from tablesession.commands.completion import completions
from tablesession.parsing.settings.options import options
from tablesession.parsing.settings.settings_keys import SECTIONS


def value(game, name):
    settings = game.table.settings
    return next(option.value(settings) for option in options(settings) if option.name == name)


@pytest.mark.parametrize(
    ("words", "name", "expected"),
    [
        ("system skill score", "system", "skill-score"),
        ("name The Mill Crew", "name", "The Mill Crew"),
        ("name none", "name", ""),
        ('name "none"', "name", "none"),
        ("ac ascending", "combat.armour_class", "ascending"),
        ("armor class to ascending", "combat.armour_class", "ascending"),
        ("combat.armour_class descending", "combat.armour_class", "descending"),
        ("initiative side", "initiative.mode", "side"),
        ("init roll 1d20", "initiative.roll", "1d20"),
        ("reroll on", "initiative.reroll", True),
        ("skill-score base 12", "skill_score.base", 12),
        ("rest on", "rest.every", "6 turns"),
        ("rest 4 turns", "rest.every", "4 turns"),
        ("wandering 2 in 6", "wandering.chance", "2 in 6"),
        (
            'wandering table 1d4 goblin, "a cold, wet wind"',
            "wandering.table",
            ("1d4 goblin", "a cold, wet wind"),
        ),
        ("torch 1 hour", "lights.torch", "1 hour"),
        ("lights glow stone 1d4 hours", "lights.glow stone", "1d4 hours"),
    ],
)
def test_a_setting_as_it_is_typed(game, words, name, expected):
    game.do(f"option {words}")
    assert value(game, name) == expected


@pytest.mark.parametrize(
    "words", ["turn 5 seconds", "round 2 rounds", "rest every 1 turn", "clock", "base x"]
)
def test_what_a_file_would_refuse_is_refused(game, words):
    game.refuses(f"option {words}")


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("option every 3 turns", ["option wandering.every 3 turns", "option rest.every 3 turns"]),
        ("option sytem d20", ["option system d20"]),
        ("option ac asending", ["option ac ascending"]),
        ("wandering now", ["option wandering on"]),
        ("attack anna boris", ["option armour_class descending", "option armour_class ascending"]),
    ],
)
def test_a_refusal_offers_the_option(game, line, offers):
    assert list(game.session.do(line).offers) == offers


def test_alone_it_lists_every_key(game):
    listed = game.says("option")
    for heading, section in SECTIONS.items():
        for key in section.readers:
            assert f"{heading}.{key}" in listed


def test_wandering_checks_count_from_now_and_can_be_taken_out(game):
    game.do("wait 1 turn", "option wandering on")
    assert game.table.wandering_due == 1800
    game.do("wandering off", "option wandering on")
    assert game.table.wandering_due == 1800
    game.do("option wandering off")
    assert game.table.wandering_due is None


def test_an_option_outlives_reopening_and_is_undone(game):
    game.do("light anna", "option turn 1 minute")
    game.reopen()
    assert game.table.lengths.turn == 60
    assert list(game.left.values()) == [3600]
    game.do("undo")
    assert game.table.lengths.turn == 600


@pytest.mark.parametrize(
    ("line", "word"),
    [("option arm", "armour_class"), ("option ac a", "ascending"), ("option wandering ev", "every")],
)
def test_keys_and_values_are_completed(game, line, word):
    _, found = completions(line, game.session.context())
    assert word in found
