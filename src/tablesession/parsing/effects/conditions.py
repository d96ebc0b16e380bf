"""`[conditions]`: the words that an effect of some name usually takes."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from tablesession.model.calendar import Clock, calendar_of
from tablesession.model.creature import HELPLESS_BY_DEFAULT, Effect
from tablesession.model.moments import named_moment
from tablesession.parsing.effects.options import (
    LINKS,
    NOTHING_YET,
    Wording,
    option_at,
    refuse_a_second_ending,
)
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.text import fold

_EXAMPLES = '"+1 6 turns", "+2 ac", "dis", "helpless" or "1d4 damage every round"'
_OVERRIDDEN = ("bonus", "armour", "dice", "edge", "helpless", "tick", "secret")


def a_condition(value: Any) -> str:
    """One value of `[conditions]`, refused unless all its words are an effect's options."""
    if not isinstance(value, str):
        raise Refusal(f"expected an effect's words in quotes, such as {_EXAMPLES}")
    _read_usual(value)
    return value.strip()


def _read_usual(text: str) -> Wording:
    """No words at all make a plain name, even of one that is helpless by default."""
    words = Words(text)
    if not words.left:
        return Wording(helpless=False)
    wording = NOTHING_YET
    while words.left:
        words.pass_small(*LINKS)
        if option := option_at(words, 0):
            wording = option.read(words, wording)
        elif words.peek() == "until" and (count := _hour_words(words)):
            refuse_a_second_ending(wording)
            wording = replace(wording, hour=words.read(count))
        else:
            raise Refusal(f'cannot place "{words.phrase()}"; a condition takes words such as {_EXAMPLES}')
    return wording


def _hour_words(words: Words) -> int:
    """How many words make `until dawn` or the like. A date would soon be past."""
    for count in (3, 2):
        named = named_moment(words.phrase(count - 1, 1), calendar_of(Clock()))
        if named and not named.day:
            return count
    return 0


def usual_words(name: str, conditions: Mapping[str, str]) -> Wording:
    """`paralysed by the ghoul` takes those of `paralysed`, unless it has an entry of its own."""
    texts = {_spelt_one_way(known): text for known, text in conditions.items()}
    key = _spelt_one_way(name)
    if key not in texts:
        key = re.split(r" (?:by|from|of|with) ", key)[0]
    usual = _read_usual(texts[key]) if key in texts else NOTHING_YET
    if usual.helpless is None and key in HELPLESS_BY_DEFAULT:
        return replace(usual, helpless=True)
    return usual


def effect_of(wording: Wording) -> Effect:
    """What the words do to their bearer, apart from any tick or ending."""
    return Effect(
        wording.name,
        wording.bonus or 0,
        secret=bool(wording.secret),
        armour=wording.armour or 0,
        dice=wording.dice,
        edge=wording.edge,
        helpless=bool(wording.helpless),
    )


def usual_effect(name: str, conditions: Mapping[str, str]) -> Effect:
    return effect_of(replace(usual_words(name, conditions), name=name))


def _spelt_one_way(name: str) -> str:
    return fold(name).replace("_", " ").replace("paralyzed", "paralysed")


def with_usual_words(typed: Wording, conditions: Mapping[str, str]) -> Wording:
    """Each option that was typed takes the place of the usual one of its kind."""
    usual = usual_words(typed.name, conditions)
    unsaid = {field: getattr(usual, field) for field in _OVERRIDDEN if getattr(typed, field) is None}
    if not typed.has_an_ending:
        unsaid["length"] = usual.length
        unsaid["hour"] = usual.hour
    return replace(typed, **unsaid)
