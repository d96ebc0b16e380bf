"""Refusing a word that should have named a creature, and offering the name that was meant."""

import re

from tablesession.model.table import Table
from tablesession.names.handles import handle
from tablesession.names.index import index_of
from tablesession.names.labels import label
from tablesession.names.lookups import MOST_SWAPS, by_class
from tablesession.names.several import EVERYONE, SEVERAL, why_empty, words_in_use
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.some_of_several import some_of_several
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import plural
from tablesession.words.matching import may_abbreviate, same_noun
from tablesession.words.quoting import quote
from tablesession.words.remembering import remembered
from tablesession.words.spelling import nearest
from tablesession.words.text import fold
from tablesession.words.vocabulary import PRONOUNS

_NUMBERED_HANDLE = re.compile(
    r"""
    (?! d\d | dc\d )       # d6 and dc15 are no creatures
    [^\W\d]+ \#? \d+       # g2
    (?: -\d+ )?            # g2-4
    """,
    re.VERBOSE,
)
_ENDING = re.compile(r"(?<=[^\W\d])(?:#?\d+(?:-\d+)?|['’]s)$")  # of `gobiln2` or `hidl's`
_MOST_KINDS_COMPARED = 200
_LONGEST_KIND = 3  # in words
_GLUED_NAMES = re.compile(r"(?<=\w)[+/](?=[^\W\d])")  # g1+g2


def looks_like_a_name(words: Words, table: Table) -> bool:
    """Whether the next word, which names nobody, was meant to."""
    word = _past_the(words).peek()
    if word in SEVERAL or _NUMBERED_HANDLE.fullmatch(word):
        return True
    return may_abbreviate(word) and _is_near_a_name(table, word)


@remembered
def _is_near_a_name(table: Table, word: str) -> bool:
    return nearest(word, _spoken_names(table)) is not None


def nobody(words: Words, table: Table) -> Refusal:
    """The refusal for a line whose next word should have named a creature."""
    words = _past_the(words)
    here = _who_is_here(table)
    if not words.left:
        return Unfinished(f"Who? {here}")
    typed = words.phrase(1)
    if words.peek() in EVERYONE and table.creatures:
        swaps = [(typed, "party"), (typed, "foes"), (typed, "party and foes")]
        return Refusal(f'Say who "{typed}" are. Did you mean party? {here}', swaps=swaps)
    if refusal := some_of_several(words, table):
        return refusal
    if words.peek() in PRONOUNS:
        return Refusal(f'Give a name in the place of "{typed}". {here}')
    if words.peek() in SEVERAL:
        return Refusal(f"{why_empty(table, words.peek())} {here}")
    if not may_abbreviate(fold(typed)):
        return Refusal(f'Name someone before "{typed}". {here}')
    if kind := prepared_kind(words, table):
        adding = f"add {quote(kind).lower()}"
        reason = f'Nobody is called "{typed}" yet. {kind} is prepared, and `{adding}` brings one in.'
        return Refusal(reason, offers=[adding])
    guesses = _guesses(typed, table)
    hint = f" Did you mean {next(iter(guesses))}?" if guesses else ""
    swaps = [(typed, meant) for meant in guesses.values()]
    return Refusal(f'Nobody is called "{typed}".{hint} {here}', swaps=swaps)


def prepared_kind(words: Words, table: Table) -> str | None:
    """The prepared monster that is named next, if none of its kind is on the table."""
    for count in range(min(words.left, _LONGEST_KIND), 0, -1):
        if kind := same_noun(words.phrase(count).rstrip("0123456789 "), table.prep.monsters):
            return None if any(each.kind == kind for each in table.creatures) else kind
    return None


def _guesses(typed: str, table: Table) -> dict[str, str]:
    """Who may be meant, each with what to type for them."""
    if of_that_class := by_class(table, fold(typed)):
        return {creature.name: handle(table, creature) for creature in of_that_class[:MOST_SWAPS]}
    if typed[0].isalpha() and _GLUED_NAMES.search(typed):
        with_commas = _GLUED_NAMES.sub(",", typed)
        return {with_commas: with_commas}
    stem = _ENDING.sub("", typed)
    meant = nearest(stem, [*words_in_use(table), *_spoken_names(table)])
    if meant is None or fold(meant) == fold(stem):
        return {}
    ending = typed.removeprefix(stem)
    mended = meant if meant in SEVERAL else quote(meant).lower()
    return {meant + ending: mended + ending}


def _past_the(words: Words) -> Words:
    ahead = words.fork()
    ahead.pass_small("the")
    return ahead


def _spoken_names(table: Table) -> list[str]:
    names = []
    for kind in list(index_of(table).by_kind)[:_MOST_KINDS_COMPARED]:
        names.append(kind)
        names += kind.split()
    for numbered in index_of(table).kinds[:_MOST_KINDS_COMPARED]:
        if not numbered.is_lone:
            names.append(plural(numbered.name))
    return names


def _who_is_here(table: Table) -> str:
    if not table.creatures:
        return "`add` brings someone in."
    return f"At the table: {label(table.creatures)}."
