"""Where a line may be cut into two commands, or into a command and an aside."""

import re
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from tablesession.commands.catalogue import COMMANDS, is_a_command
from tablesession.commands.grammar.frames import FILLERS, unframed
from tablesession.commands.grammar.sentence import Sentence, named_among, subject_of
from tablesession.commands.grammar.tenses import intended, is_a_verb
from tablesession.commands.grammar.verbless import starts_a_check
from tablesession.commands.grammar.verbs import takes_a_name, words_of_idioms
from tablesession.commands.grammar.wording import first_word
from tablesession.model.table import Table
from tablesession.parsing.typed.line import Words
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITY_WORDS, PRONOUNS, SECRET_WORDS

_MOST_JOINTS = 12
_NO_ASIDES = (*SECRET_WORDS, "rolled")

_JOINT = re.compile(
    r"""
      (?P<quoted> "[^"]*" | “[^”]*” )
    | (?P<strong> [ ]?;[ ]? (?: (?:and|then)[ ] )* | [,.]?[ ] (?:and[ ])? then[ ] )
    | ,?[ ] (?: and | but ) [ ]
    | [,.][ ]
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ASIDE = re.compile(
    r"""
      ,[ ]
    | [ ] [-–—]+ [ ]
    | [ ] [(\#]
    | [ ] (?: because | while | since | so | as | but ) [ ]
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


def clauses_of(line: str, table: Table) -> Iterator[Clauses]:
    """Each cut after which a command may start, from the left."""
    for joint in islice(_JOINT.finditer(line), _MOST_JOINTS):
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
        if is_a_verb(verb) or is_in_an_idiom or starts_a_check(other.rest, table):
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


def without_an_aside(line: str) -> list[str]:
    """The line up to each mark that may start an aside. Numbers, abilities and secrecy are never one."""
    heads = []
    for mark in islice(_ASIDE.finditer(line), _MOST_JOINTS):
        aside = fold(line[mark.end() :])
        matters = any(letter.isdigit() for letter in aside) or any(word in aside for word in _NO_ASIDES)
        if not matters and ABILITY_WORDS.keys().isdisjoint(re.findall(r"\w+", aside)):
            heads.append(line[: mark.start()])
    return heads[::-1]


def without_a_preamble(line: str) -> list[str]:
    """The command that follows some narration, as in `we flee the city, travel 3 days`."""
    tails = []
    for joint in islice(_JOINT.finditer(line), _MOST_JOINTS):
        tail = line[joint.end() :]
        has_no_numbers = not any(letter.isdigit() for letter in line[: joint.start()])
        word, text = first_word(tail)
        if has_no_numbers and text and fold(word) in COMMANDS and not takes_a_name(COMMANDS[fold(word)]):
            tails.append(tail)
    return tails
