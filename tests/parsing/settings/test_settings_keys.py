import pytest

from tablesession.parsing.settings.own_settings import write_settings
from tests.partyfile.texts import errors, party


def test_settings_in_any_case_or_spelling():
    settings = party(
        'SYSTEM = "Skill Score"\n[Clock]\nStart = 21:30:00\n[Combat]\narmor_class = "Ascending"\n'
        '[Initiative]\nReroll = "Ask"\n[Lights]\nTORCH = "3t"\nGlowworm = "1d4 turns"'
    ).settings
    assert settings.system == "skill-score"
    assert settings.start == 77400
    assert settings.combat.armour_class == "ascending"
    assert settings.initiative.reroll == "ask"
    assert settings.lights == {"torch": "3t", "Glowworm": "1d4 turns"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('system = "ochoo"', "Did you mean ocho?"),
        ('[wandering]\nchance = "7 in 6"', "1 in 6"),
        ('[wandering]\nevery = "1d4 turns"', "no dice"),
        ('[clock]\nround = "1 round"', "seconds or minutes"),
        ('[clock]\nturn = "5 seconds"', "shorter than a round"),
        ("[clock]\nstart = 2020-01-01T08:00:00", "[clock], start: found"),
        ('[rest]\nevery = "1 turn"', "more than one turn"),
    ],
)
def test_a_mistake_is_named(text, cause):
    assert cause in errors(text)


def test_a_bare_heading_that_turns_a_rule_on_is_written():
    settings = party("[rest]\n[wandering]\n[combat]").settings
    assert write_settings(settings) == {"wandering": {}, "rest": {}}
