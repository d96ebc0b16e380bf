"""Small tables for a character called A, and what a check at one of them says."""

from functools import cache

import pytest

from tablesession.parsing.checks.reader import read_check
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.rules.registry import systems_of
from tests.game import play, unsaved

OGRES = '[Dag]\ndex = 13\naspect = "dex"\nskills = { hide = { ability = "dex", percent = 40 } }'


@cache
def table(score, more="", top=""):
    return unsaved(f'{top}\n[[character]]\nname = "A"\nstr = {score}\n{more}')


def skill(ranks):
    return f'skills = {{ art = {{ ability = "str", ranks = {ranks} }} }}'


def told(line, context):
    return [each.text.strip() for each in play(line, context).play.lines]


def refusal(line, context, kind=Refusal):
    with pytest.raises(Refusal) as caught:
        play(line, context)
    assert type(caught.value) is kind
    return str(caught.value)


def check_for(text, context):
    return read_check(Words(text), context.table, context.table.creatures[0])


def tones(text, context):
    """Each outcome with its tone, best first."""
    return list(check_for(text, context).outcomes.items())


def glances(name, context):
    """What the panes show under a system: the heading and figure for str, and the figure for art."""
    system = systems_of(context.table.settings)[name]
    sheet = context.table.creatures[0].sheet
    art = system.skill_glance(context.table, sheet, "art")
    if system.ability_glance is None:
        return None, None, art
    heading, figure = system.ability_glance
    return heading, figure(context.table, sheet, "str"), art
