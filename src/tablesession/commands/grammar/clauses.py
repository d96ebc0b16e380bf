"""Where a line may be cut into two commands."""

import re
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from tablesession.commands.catalogue import COMMANDS, is_a_command
from tablesession.commands.grammar.line_ends import first_word
from tablesession.commands.grammar.loose.frames import FILLERS, unframed
from tablesession.commands.grammar.plain.checks import starts_a_check
from tablesession.commands.grammar.sentence import Sentence, named_among, subject_of
from tablesession.commands.grammar.verb_forms import intended, is_a_verb
from tablesession.commands.grammar.verbs import words_of_idioms
from tablesession.model.table import Table
from tablesession.parsing.effects.reader import is_a_known_effect
from tablesession.parsing.typed.line import Words
from tablesession.words.text import fold
from tablesession.words.vocabulary import PRONOUNS

_MOST_JOINTS = 12

_JOINT = re.compile(
    r"""
      (?P<quoted> "[^"]*" | “[^”]*” )
    | (?P<strong> [ ]?;[ ]? (?: (?:and|then)[ ] )* | [,.]?[ ] (?:and[ ])? then[ ] )
    | ,?[ ] (?: and | but ) [ ]
    | [,.][ ]
    """,
    re.VERBOSE | re.IGNORECASE,
)
_AGAIN_AND_AGAIN = re.compile(r"\b(?:every|each|per) (?:\S+ )?(?:round|turn|hour|day)", re.IGNORECASE)
_FACES_WITHIN = re.compile(
    r"""
    (?P<faces> [ ]? = [ \d]* \d )
    (?P<rest> (?: [;,] | [ ]and | [ ]then ) [ ]? [^\W\d] .* )  # a joint, and then a word
    """,
    re.VERBOSE | re.IGNORECASE,
)


class Clauses(Struct, frozen=True):
    first: str
    second: str  # with the first one's subject, if it has none of its own
    is_sure: bool  # otherwise the second may be only more of a label


def may_be_several(line: str) -> bool:
    """A quick look, which spares most lines any more."""
    word, _ = first_word(line)
    is_free_text = fold(word) in COMMANDS and COMMANDS[fold(word)].free_text
    return not is_free_text and _JOINT.search(line) is not None


def with_the_dice_last(line: str) -> str:
    """Only one of the commands rolls, so `takes 1d6 = 3 and is prone` may have its face at the end."""
    return _FACES_WITHIN.sub(r"\g<rest>\g<faces>", line)


def joints(line: str) -> Iterator[re.Match[str]]:
    """The first few marks and words that may part two commands."""
    return islice(_JOINT.finditer(line), _MOST_JOINTS)


def clauses_of(line: str, table: Table) -> Iterator[Clauses]:
    """Each cut after which a command may start, from the left."""
    for joint in joints(line):
        first = line[: joint.start()]
        second = line[joint.end() :]
        if joint["quoted"] or not second or not first:
            continue
        if clauses := _cut(first, second, table, is_strong=bool(joint["strong"])):
            yield clauses


def last_clause(line: str, table: Table) -> str | None:
    """What has been typed of a later command, if one has surely begun."""
    strong = [joint for joint in _JOINT.finditer(line) if joint["strong"]]
    if strong and ":" not in line:  # which may start a stat line
        return line[strong[-1].end() :]
    return next((clauses.second for clauses in clauses_of(line, table) if clauses.is_sure), None)


def _cut(first: str, second: str, table: Table, *, is_strong: bool) -> Clauses | None:
    word, text = first_word(second)
    if fold(word) in FILLERS:
        word, text = first_word(text)
    doer = subject_of(unframed(first, table), table)
    if doer and not doer.rest.left:
        return None  # it is a list of names
    if not doer and not is_strong:
        return None  # after a command's name, `and` may be part of any name or label
    if doer and fold(word) in PRONOUNS and is_a_verb(fold(first_word(text)[0])):
        may_be_another = bool(named_among(doer.rest, table))
        return Clauses(first, second if may_be_another else f"{doer.who} {text}", is_sure=may_be_another)
    if other := subject_of(unframed(f"{word} {text}", table), table):
        verb = other.rest.peek()
        is_in_an_idiom = verb.endswith("s") and verb in words_of_idioms()
        if (
            is_a_verb(verb)
            or is_in_an_idiom
            or starts_a_check(other.rest, table)
            or is_a_known_effect(verb, table)
        ):
            return Clauses(first, second, is_sure=is_a_verb(verb))
    if doer and _goes_on_with(doer, fold(word), text):
        return Clauses(first, f"{doer.who} {word} {text}".strip(), is_sure=fold(word) in ("is", "are"))
    if is_strong:
        return Clauses(first, second, is_sure=is_a_command(fold(word)) and word not in ("a", "A"))
    return None


def _goes_on_with(doer: Sentence, word: str, text: str) -> bool:
    """Whether the word may be a second verb of the subject. `hild tries to run and hide` has none."""
    if _AGAIN_AND_AGAIN.search(text):
        return False  # in `is poisoned for 3 turns and takes 1 every turn`, it ends with the poison
    if intended(Words(f"{word} {text}")):
        return True
    if len(doer.creatures) > 1 or word.endswith("ed") or word == "got":
        return is_a_verb(word)
    return word.endswith("s") and (is_a_verb(word) or bool(text))
