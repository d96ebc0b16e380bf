"""Refusing a word that should have named a creature, and offering the name that was meant."""

import re

from tablesession.model import order
from tablesession.model.table import Table
from tablesession.names.handles import handle, handles
from tablesession.names.index import index_of
from tablesession.names.labels import by_kind, label
from tablesession.names.lookups import MOST_SWAPS, by_class, by_plural
from tablesession.names.several import EVERYONE, SEVERAL, why_empty, words_in_use
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import plural
from tablesession.words.matching import may_abbreviate
from tablesession.words.numbers import WHOLE, number_of
from tablesession.words.quoting import quote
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
_THE_REST = ("rest", "other", "others", "survivors")


def looks_like_a_name(words: Words, table: Table) -> bool:
    """Whether the next word, which names nobody, was meant to."""
    word = _past_the(words).peek()
    if word in SEVERAL or _NUMBERED_HANDLE.fullmatch(word):
        return True
    if not may_abbreviate(word):
        return False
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
    if swaps := _stand_ins(words, table):
        return Refusal(f'Say who "{typed}" is. {here}', swaps=swaps)
    if words.peek() in SEVERAL:
        return Refusal(f"{why_empty(table, words.peek())} {here}")
    if not may_abbreviate(fold(typed)):
        return Refusal(f'Name someone before "{typed}". {here}')
    stem = _ENDING.sub("", typed)
    meant = nearest(stem, [*words_in_use(table), *_spoken_names(table)])
    if meant is None or fold(meant) == fold(stem):
        return Refusal(f'Nobody is called "{typed}". {here}')
    ending = typed.removeprefix(stem)
    mended = meant if meant in SEVERAL else quote(meant).lower()
    return Refusal(
        f'Nobody is called "{typed}". Did you mean {meant}{ending}? {here}', swaps=[(typed, mended + ending)]
    )


def some_of_several(words: Words, table: Table) -> Refusal | None:
    """`two goblins` and `the rest of the goblins` do not say which."""
    is_a_count = re.fullmatch(WHOLE, words.peek(), re.VERBOSE) is not None
    if not is_a_count and words.peek() not in _THE_REST:
        return None
    count = words.before_first(lambda key: key not in ("of", "the"), skip=1)
    kind = by_plural(table, words.peek(count))
    if kind:
        count += 1
    elif is_a_count:
        return None
    else:
        count = 1
    if is_a_count and words.left == count:
        return None  # they may be new ones
    standing = [creature for creature in kind or table.on_side("foes") if creature.here and not creature.down]
    if is_a_count:
        standing = standing[: int(number_of(words.peek()))]
    if not standing:
        return None
    typed = words.as_typed(count)
    meant = handles(table, standing)
    if f"the {fold(typed)}" in fold(words.text):
        typed = f"the {typed}"
    return Refusal(f'Which are "{typed}"? Name them, as in {meant}.', swaps=[(typed, meant)])


def _stand_ins(words: Words, table: Table) -> list[tuple[str, str]]:
    """Who a class or a pronoun may be."""
    found = by_class(table, words.peek())
    if words.peek() in PRONOUNS and table.fight:
        found = order.acting(table)
    return [(words.phrase(1), handle(table, creature)) for creature in found[:MOST_SWAPS]]


def _past_the(words: Words) -> Words:
    ahead = words.fork()
    ahead.pass_small("the")
    return ahead


def _spoken_names(table: Table) -> list[str]:
    names = []
    for kind in list(by_kind(table.creatures))[:_MOST_KINDS_COMPARED]:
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
