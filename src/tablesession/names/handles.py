"""What to type for a creature or for several, in offers, advice and completion."""

import re
from collections.abc import Iterator, Sequence

from tablesession.model.creature import Creature, ids_of
from tablesession.model.table import Table
from tablesession.names import lookups
from tablesession.names.labels import by_kind, runs_of
from tablesession.names.several import SEVERAL, words_in_use
from tablesession.refusal import Refusal
from tablesession.words.english import plural
from tablesession.words.matching import may_abbreviate
from tablesession.words.quoting import quote
from tablesession.words.text import fold

_TITLES = ("the", "sir", "lady", "lord", "brother", "sister", "father", "mother", "old")
_LETTERS = re.compile(r"[^\W\d]+")
_MOST_LISTED = 3  # a larger party is called `party`
_MOST_OF_A_KIND = 30  # offered by completion


def handle(table: Table, creature: Creature) -> str:
    """A short thing to type that names this creature alone."""
    for text in _short_forms(creature):
        if _names_only(table, text, [creature]):
            return text
    return quote(creature.name)


def handles(table: Table, creatures: Sequence[Creature]) -> str:
    """What to type for exactly these creatures."""
    parts = []
    party = set(ids_of(table.on_side("party")))
    if len(party) > _MOST_LISTED and party.issubset(ids_of(creatures)):
        parts.append("party")
        creatures = [creature for creature in creatures if creature.id not in party]
    for kind, alike in by_kind(creatures).items():
        several = fold(plural(kind))
        plural_may_do = len(alike) > 1 and quote(several) == several
        if plural_may_do and _names_only(table, several, alike):
            parts.append(several)
        else:
            parts += [_handle_of_a_run(table, run) for run in runs_of(alike)]
    return ",".join(parts)


def _handle_of_a_run(table: Table, run: list[Creature]) -> str:
    """`g3-8`. Two are as short one by one."""
    if len(run) > 2:
        _, last = run[-1].kind_and_number
        for first in _short_forms(run[0]):
            if _names_only(table, f"{first}-{last}", run):
                return f"{first}-{last}"
    return ",".join(handle(table, creature) for creature in run)


def all_handles(table: Table) -> Iterator[str]:
    """Each creature, each kind and each word for several."""
    for alike in by_kind(table.creatures).values():
        first_few = alike[:_MOST_OF_A_KIND]
        for creature in first_few:
            yield handle(table, creature)
        if len(alike) > 1:
            yield handles(table, first_few)
    yield from words_in_use(table)


def _short_forms(creature: Creature) -> list[str]:
    """`hild`, or `g2` and `goblin2`."""
    kind, number = creature.kind_and_number
    word = _telling_word(kind)
    if kind == creature.name:
        return [word]
    initial = word[:1]
    return [f"{initial}{number}", f"{word}{number}"]


def _telling_word(kind: str) -> str:
    """The first word that is no title, if there is one."""
    words: list[str] = _LETTERS.findall(fold(kind))
    for word in words:
        if word not in _TITLES:
            return word
    return words[0] if words else ""


def _names_only(table: Table, typed: str, creatures: Sequence[Creature]) -> bool:
    key = fold(typed)
    if key in SEVERAL and not lookups.by_whole_name(table, key):
        return False
    try:
        found = lookups.by_whole_name(table, key) or lookups.by_plural(table, key)
        found = found or lookups.by_number(table, key)
    except Refusal:
        return False
    if not found and may_abbreviate(key):
        found = lookups.by_start(table, key)
    return ids_of(found) == ids_of(creatures)
