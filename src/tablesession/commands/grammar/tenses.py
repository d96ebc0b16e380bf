"""Putting a sentence in the present tense: `hild attacked`, `has taken`, `will attack`, `got hit`."""

import re

from tablesession.commands.grammar.sentence import Sentence, named_among, subject_of
from tablesession.commands.grammar.verbs import VERBS, is_an_attempt, words_of_idioms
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
_DENIALS = {"isn't": "is not", "aren't": "are not"}
_INTENDS = re.compile(
    r"""
    (?: will | must | should
      | (?: wants? | needs? | has | have | decides? | goes | go | (?:is|are) [ ] (?:going|about) ) [ ] to
    ) (?= [ ] )
    """,
    re.VERBOSE,
)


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
    return count if is_an_attempt(words.peek(count)) else 0


def in_the_present(line: str, table: Table) -> str:
    sentence = subject_of(line, table)
    if sentence is None or not sentence.rest.left:
        return line
    words = sentence.rest
    words.skip(intended(words))
    if words.peek() in ("has", "have") and is_past(words.peek(1), table):
        words.skip()
    return f"{sentence.who} {_verb_now(sentence)} {words.as_typed(skip=1)}".strip()


def is_past(word: str, table: Table) -> bool:
    return _present(word, table) is not None


def _verb_now(sentence: Sentence) -> str:
    words = sentence.rest
    word = words.peek()
    following = words.peek(1)
    is_passive = following.endswith("ed") or (is_a_verb(following) and not following.endswith("s"))
    if word in ("get", "gets", "got") and is_passive and words.peek(2) in ("", "by", "for"):
        return "is"
    verb = VERBS.get(verb_in_the_past(word) or "")
    if verb and following == "by" and named_among(words, sentence.table) and not word.endswith("s"):
        return f"is {word}"
    has_no_object = following in ("", "for") or following[:1].isdigit()
    if verb and verb.needs_a_target and has_no_object and word.endswith(("ed", "slain")):
        return f"is {word}"  # `g1 killed`, though `g1 hit for 3` reads both ways
    return _DENIALS.get(word) or _present(word, sentence.table) or words.as_typed(1)


def _present(word: str, table: Table) -> str | None:
    """Of a verb, a word of an idiom, or a skill that is said as a verb."""
    if word in _TELL_A_RESULT:
        return None
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    for stem in stems(word, "ed"):
        for form in (f"{stem}s", f"{stem}es"):
            if form in VERBS or form in words_of_idioms() or stem in subjects(table):
                return form
    return None
