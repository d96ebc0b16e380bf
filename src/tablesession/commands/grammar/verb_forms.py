"""Knowing a verb in another tense: `attacked`, `attacking`, `will attack`."""

import re

from tablesession.commands.grammar.verbs import VERBS, words_of_idioms
from tablesession.model.table import Table
from tablesession.parsing.checks.reader import subjects
from tablesession.parsing.typed.line import Words

_PAST_AND_PRESENT = """
    was:is were:are been:is became:becomes went:goes got:gets gotten:gets taken:takes gave:gives lent:lends
    lost:loses spent:spends paid:pays ate:eats eaten:eats drank:drinks shot:shoots struck:strikes bit:bites
    bitten:bites swung:swings dealt:deals slew:slays slain:slays threw:throws fell:falls lit:lights
    left:leaves stood:stands woke:wakes slept:sleeps came:comes ran:runs rode:rides found:finds bought:buys
    sold:sells snuck:sneaks broke:breaks knew:knows
"""
_IRREGULAR = dict(pair.split(":") for pair in _PAST_AND_PRESENT.split())
_TELL_A_RESULT = ("saved", "made", "passed", "failed")  # so that there is nothing left to roll
_INTENDS = re.compile(
    r"""
    (?: will | must | should
      | (?: wants? | needs? | has | have | decides? | goes | go | (?:is|are) [ ] (?:going|about) ) [ ] to
    ) (?= [ ] )
    """,
    re.VERBOSE,
)
_ATTEMPTS = ("check", "attack", "roll", "save", "time", "cast", "light")  # may be said beforehand


def stems(word: str, ending: str) -> list[str]:
    """What the word may be without this ending: `stabbed`, `used`, `tried` or `taking`."""
    if not word.endswith(ending) or len(word) < len(ending) + 2:
        return []
    stem = word.removesuffix(ending)
    found = [stem, f"{stem}e"]
    if stem[-1] == stem[-2]:
        found.append(stem[:-1])
    if stem.endswith("i"):
        found.append(f"{stem[:-1]}y")
    return found


def verb_in_the_past(word: str) -> str | None:
    """The form in `VERBS` of which this is the past or the participle."""
    forms = [word, _IRREGULAR.get(word, ""), *stems(word, "ed")]
    return next((form for form in forms if form in VERBS), None)


def is_a_verb(word: str) -> bool:
    return verb_in_the_past(word) is not None


def intended(words: Words) -> int:
    """How many words say that something is to be tried. `will die` says nothing that could be played."""
    said = _INTENDS.match(words.keys(4))
    count = len(said[0].split()) if said else 0
    verb = VERBS.get(words.peek(count))
    return count if verb and verb.command in _ATTEMPTS else 0


def present_of(word: str, table: Table) -> str | None:
    """The present tense, if this is the past of a verb, of a word of an idiom, or of a skill."""
    if word in _TELL_A_RESULT:
        return None
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    for stem in stems(word, "ed"):
        for form in (f"{stem}s", f"{stem}es"):
            if form in VERBS or form in words_of_idioms() or stem in subjects(table):
                return form
    return None
