"""What a check system is, and what it is asked."""

from collections.abc import Callable, Mapping
from typing import Literal

from msgspec import Struct

from tablesession.dice.terms import Term
from tablesession.model.attack import Attack
from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.rules.ask import Ask
from tablesession.rules.check import Check

Takes = Literal["nothing", "a number", "a creature"]
Glance = Callable[[Table, Sheet, str], str]  # the figure to show for an ability or a skill


def ranks_glance(_: Table, sheet: Sheet, name: str) -> str:
    skill = sheet.skills[name]
    if skill.percent is None:
        return str(skill.ranks)
    return f"{skill.percent}%"


# What GMs say for `difficult`. At the end of a label, as in `pull hard`, it is plain English.
HARD = {"hard": "difficult", "very hard": "very difficult"}


class Strike(Struct, frozen=True):
    """One attack, in a game that fights its own way."""

    check: Check
    hits: tuple[str, ...]  # the outcomes that hit
    deals_damage: bool = True  # otherwise the check's own offers are all that follows


class System(Struct, frozen=True):
    name: str
    summary: str
    build: Callable[[Ask], Check]
    example: str  # the words of a check after WHO
    options: Mapping[str, Takes] = {}
    spellings: Mapping[str, str] = {}  # other ways to type an option, which are not taught
    modern_bonuses: bool = False  # which table of bonuses its sheets use, in attacks and initiative too
    # A game fights its own way with a roll that knows no armour, or with its own terms for the d20.
    own_attack: Callable[[Ask, Creature, Attack], Strike] | None = None
    attack_terms: Callable[[Ask, Attack], list[Term]] | None = None
    ability_names: Mapping[str, str] = {}  # the game's own, where they differ
    has_ranks: bool = True  # where not, a bare number from 10 up is a percentage
    chance_modifiers: Callable[[Ask], list[Term]] = Ask.modifiers  # what moves a skill of 2 in 6
    has_contests: bool = False  # a check with no dc is a total, which `vs` sets against another
    two_abilities: bool = False
    bare_signs: bool = True  # whether +2 may stand for `bonus 2`
    needs_no_subject: bool = False  # whether WHAT may be left out
    # For the panes: a heading and a figure for each ability, a figure for each skill, and which comes first.
    ability_glance: tuple[str, Glance] | None = None
    skill_glance: Glance = ranks_glance
    skills_first: bool = False
