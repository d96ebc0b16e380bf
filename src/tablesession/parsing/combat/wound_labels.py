"""Reading the label that ends a line of `damage` or `heal`."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.combat.wounds import BEFORE_A_CAUSE, FULL, MULTIPLIERS, SCALE_WORDS, Wound
from tablesession.parsing.effects.reader import is_a_known_effect
from tablesession.parsing.typed.amounts import names_ahead, starts_an_amount
from tablesession.parsing.typed.labels import Place, read_label
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.quoting import in_quotes
from tablesession.words.vocabulary import ABILITY_WORDS, ARTICLES

_LABEL = Place(
    keywords=(
        *SCALE_WORDS,
        *MULTIPLIERS,
        *FULL,
        *("save", "saves", "saved", "resisted", "resistant", "vulnerable", "ongoing", "per"),
        *("temp", "temporary", "max", "maximum", "except", "times", "%", "dies", "unless"),
        *("quarter", "quartered", "immune", "instead", "negated", "absorbed", "between", "among"),
    ),
    units=True,
)
_BEFORE_A_STATE = ("is", "are", "gets", "get", "falls", "fall")
_NO_HIT_POINTS = frozenset(
    {
        "level",
        "levels",
        "exhaustion",
        "sanity",
        "stress",
        "fatigue",
        "ki",
        "slot",
        "slots",
        "failure",
        "failures",
    }
    | {"action", "actions", "step", "steps", "shots", "swings", "attacks"}
)
_ON_AN_OUTCOME = r"on (?:an? )?(?:fail|failure|success|hit|miss)$"
_NAME_THE_SAVE = "If a roll may spare them, add it, as in `damage WHO 2d6 save spells none`."
_MOST_WORDS_SEARCHED = 12  # for a second creature


def read_cause(words: Words, table: Table, last: Wound, *, healing: bool) -> str:
    """The label that ends the line."""
    name = "heal" if healing else "damage"
    _refuse_other_creatures(words, table, last.who, name, str(last.dice or "full"))
    _refuse_a_second_deed(words, table)
    _refuse_a_state(words, table, last.who, name)
    _refuse_what_is_no_wound(words, table, last)
    return _read_label(words, table)


def _refuse_other_creatures(
    words: Words, table: Table, who: Sequence[Creature], name: str, amount: str
) -> None:
    """`damage hild 3 wren 2` and `damage hild 3 and wren` would leave Wren unhurt."""
    for at in range(min(words.left, _MOST_WORDS_SEARCHED)):
        lead = words.peek(at - 1) if at else ""
        if lead in BEFORE_A_CAUSE or not words.peek(at) or words.peek(at) in ARTICLES:
            continue
        others, rest = names_ahead(words, table, at)
        if not others:
            continue
        rest.pass_small("for", "takes", "too")
        is_listed = lead in (",", "and", "to", "on", "for", "at") or (
            not lead and others[0].side == who[0].side
        )
        is_all_that_follows = not rest.left or rest.peek() == "too"
        if starts_an_amount(rest) or (is_listed and is_all_that_follows):
            groups = [[*who, *others], others] if is_all_that_follows else []
            if lead not in ("", ",", "and"):
                groups.reverse()  # `heals 4 on hild` is hardly meant for both
            raise Refusal(
                f"{label(others)}: name everyone before the amount, or give each their own. "
                "In quotes, a name is part of the label.",
                offers=[f"{name} {handles(table, group)} {amount}" for group in groups],
                swaps=[(words.as_typed(), in_quotes(words.phrase()))],
            )


def _refuse_a_second_deed(words: Words, table: Table) -> None:
    """As a label, the end of `takes 3 and is stunned` or `takes 3 if she fails` would do nothing."""
    goes_on = words.left > 1 and words.peek() in ("and", "but", "then", "if")
    keys = [words.peek(at) for at in range(words.left)]
    states = [state for verb, state in pairwise(keys) if verb in _BEFORE_A_STATE]
    if goes_on or any(is_a_known_effect(state, table) for state in states):
        typed = words.as_typed()
        raise Refusal(
            f'"{typed}" would only be a label. Give it a line of its own, or put it in quotes.',
            swaps=[(typed, ""), (typed, in_quotes(typed))],
        )


def _refuse_a_state(words: Words, table: Table, who: Sequence[Creature], name: str) -> None:
    """`takes 4, grappled` has an effect to give. In `takes 3 bleeding`, it is only the cause."""
    state = words.last
    is_set_off = words.left > 1 and words.peek(words.left - 2) in (",", "knocked", "now")
    is_a_cause = state.endswith("ing") or words.left > 1
    if (state == "dead" or is_a_known_effect(state, table)) and (is_set_off or not is_a_cause):
        wound = re.sub(rf"(?i)[ ,]*(?:knocked |now )?{re.escape(state)}\W*$", "", words.text)
        raise Refusal(
            f'"{state}" would only be a label. Say who is {state}, or put it in quotes.',
            offers=[f"{name} {wound}; {handles(table, who)} is {state}"],
            swaps=[(state, in_quotes(state))],
        )


def _refuse_what_is_no_wound(words: Words, table: Table, last: Wound) -> None:
    """As in `takes 1 level of exhaustion` and `takes 6 on a fail`."""
    if re.match(_ON_AN_OUTCOME, words.keys()):
        raise Refusal(_NAME_THE_SAVE)
    thing = words.keys(min(words.before(*BEFORE_A_CAUSE, *ARTICLES), 2)).split()
    is_an_ability = words.peek() in ABILITY_WORDS
    if words.peek() and (is_an_ability or not _NO_HIT_POINTS.isdisjoint(thing)):
        raise Refusal(
            f'"{words.phrase()}" may be no hit points: `gain`, `spend` and `effect` change the rest. '
            "In quotes, it is a label.",
            offers=[f"spend {handles(table, last.who)} {last.dice} {words.peek()}"] if is_an_ability else [],
        )


def _read_label(words: Words, table: Table) -> str:
    words.pass_small(",", ":", "-")
    if words.last == "or":
        raise Refusal(_NAME_THE_SAVE)
    if words.peek() in BEFORE_A_CAUSE:
        dealers, rest = names_ahead(words, table, 1)
        if dealers and not rest.left:
            return words.read()
    if words.left > 1 and words.last in ("damage", "dmg"):
        words.splice(1, skip=words.left - 1)
    return read_label(words, table, _LABEL)
