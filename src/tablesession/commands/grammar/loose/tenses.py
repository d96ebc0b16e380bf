"""Putting a sentence in the present tense: `hild attacked`, `has taken`, `will attack`, `got hit`."""

from tablesession.commands.grammar.sentence import Sentence, named_among, subject_of
from tablesession.commands.grammar.verb_forms import intended, is_a_verb, present_of, verb_in_the_past
from tablesession.commands.grammar.verbs import VERBS
from tablesession.model.table import Table
from tablesession.parsing.checks.reader import subjects
from tablesession.parsing.checks.sentences import usual_deed
from tablesession.parsing.typed.line import Words
from tablesession.words.english import singular

_DENIALS = {"isn't": "is not", "aren't": "are not"}


def in_the_present(line: str, table: Table) -> str:
    sentence = subject_of(line, table)
    if sentence is None or not sentence.rest.left:
        return line
    words = sentence.rest
    words.skip(intended(words))
    if words.peek() in ("has", "have") and (present := present_of(words.peek(1), table)):
        deed = Words(f"{present} {words.as_typed(skip=2)}")
        if present not in VERBS and (usual_deed(deed) or singular(present) in subjects(table)):
            return line  # `has picked the lock` tells a result, so that there is nothing left to roll
        words.skip()
    return f"{sentence.who} {_verb_now(sentence)} {words.as_typed(skip=1)}".strip()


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
    return _DENIALS.get(word) or present_of(word, sentence.table) or words.as_typed(1)
