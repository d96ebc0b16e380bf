"""The ways in which folded text names creatures: in full, as a plural, by number, or by a start."""

import re
from itertools import chain

from tablesession.model.creature import Creature, ids_of
from tablesession.model.table import Table
from tablesession.names.index import Index, Kind, index_of
from tablesession.names.labels import label
from tablesession.refusal import Refusal
from tablesession.words.english import plural
from tablesession.words.matching import ambiguous
from tablesession.words.numbers import NUMBER_WORDS, number_of
from tablesession.words.text import fold

MOST_SWAPS = 4  # each is played on every keystroke

_NUMBERED = re.compile(
    r"""
    (?P<kind> .*? [^\d\# ] )                 # goblin, or just g
    (?P<gap> [ ]? ) (?P<mark> \#? )
    (?P<low> \d{1,6} )
    (?: (?: - | [ ]through[ ] ) (?P=kind)? (?P<high> \d{1,6} ) )?  # g1-4, or g1-g4
    """,
    re.VERBOSE,
)
_RUN = r"\#? (\d{1,6}) (?: (?: - | [ ]to[ ] ) \#? (\d{1,6}) )?"  # 2, #2, 1-3 or 1 to 3
_ONE_RUN = re.compile(_RUN, re.VERBOSE)
_LISTED = re.compile(
    rf"""
    (?P<kind> \D+ ) [ ]
    (?P<runs> {_RUN} (?: (?: ,?[ ]and[ ] | ,[ ]? ) {_RUN} )* )  # 1, 3-5 and 7
    """,
    re.VERBOSE,
)
_TERSE_LIST = re.compile(r"(?P<kind>[^\W\d]+)(?P<runs>[-\d]+(?:,[-\d]+)+)")  # g1,3,5-7
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_NTH = re.compile(r"(\d{1,6})(?:st|nd|rd|th)")


def by_whole_name(table: Table, key: str) -> list[Creature]:
    return table.among(ids_of(index_of(table).whole_names.get(key, [])))


def by_start(table: Table, key: str) -> list[Creature]:
    return [table.creatures[place] for place in index_of(table).name_starts.places(key)]


def by_class(table: Table, key: str) -> list[Creature]:
    return [member for member in table.party if member.sheet.class_ and fold(member.sheet.class_) == key]


def by_plural(table: Table, key: str) -> list[Creature]:
    """`giant rats`, or else `rats`. A plural that fits two kinds is refused.

    One who has come over to the party is no longer among them.
    """
    kind = _kind_of_plural(index_of(table), key)
    if kind is None:
        return []
    foes = [member for member in kind.members if member.role == "foe"]
    return table.among(ids_of(foes or kind.members))


def _kind_of_plural(index: Index, key: str) -> Kind | None:
    fits = index.plural_kinds.get(key, [])
    if len(fits) > 1:
        names = [plural(kind.name) for kind in fits]
        raise ambiguous(key, names, choices=map(fold, names[:MOST_SWAPS]))
    return fits[0] if fits else None


def by_number(table: Table, key: str) -> list[Creature]:
    """`goblin 2`, `g2`, `g1-4`, `goblins 1 and 3` or `second goblin`. Text that fits two kinds is refused."""
    index = index_of(table)
    for look_up in (_by_one_run, _by_list, _by_terse_list, _by_ordinal):
        if found := look_up(index, key):
            return table.among(ids_of(found))
    return []


def _by_one_run(index: Index, key: str) -> list[Creature]:
    typed = _NUMBERED.fullmatch(key)
    if not typed:
        return []
    low = int(typed["low"])
    high = int(typed["high"] or low)
    fits = [kind for kind in index.whole_kinds.get(typed["kind"], []) if kind.numbered(low, high)]
    may_be_a_start = typed["mark"] or not typed["gap"] or _starts_only_a_group(index, typed["kind"])
    if not fits and may_be_a_start:
        fits = _kinds_bearing(index, typed["kind"], low, high)
    if len(fits) > 1:
        names = [label(kind.numbered(low, high)) for kind in fits]
        numbers = str(low) if low == high else f"{low}-{high}"
        choices = [fold(f"{kind.name} {numbers}") for kind in fits[:MOST_SWAPS]]
        raise ambiguous(key, names, "Type more letters before the number.", choices=choices)
    return fits[0].numbered(low, high) if fits else []


def _starts_only_a_group(index: Index, start: str) -> bool:
    """`gob` alone names none of several goblins, so in `gob 2` the number must be part of the name."""
    kinds = index.kinds_started_by(start)
    if len(kinds) != 1:
        return False
    return 1 < len(kinds[0].members) == len(index.name_starts.places(start))


def _kinds_bearing(index: Index, start: str, low: int, high: int) -> list[Kind]:
    """A lone Ogre is `o1` only where no Orc 1 is."""
    fits = [kind for kind in index.kinds_started_by(start) if kind.numbered(low, high)]
    bearers = [kind for kind in fits if not kind.is_lone]
    return bearers or fits


def _by_list(index: Index, key: str) -> list[Creature]:
    """One bare number is no list, as `damage goblins 2` hurts them all."""
    typed = _LISTED.fullmatch(key)
    if not typed or typed["runs"].isdigit():
        return []
    kind = _kind_of_plural(index, typed["kind"])
    if kind is None and " and " in typed["runs"]:
        kind = next(iter(index.whole_kinds.get(typed["kind"], [])), None)
    if kind is None:
        return []
    found: list[Creature] = []
    for low, high in _ONE_RUN.findall(typed["runs"]):
        bearers = kind.numbered(int(low), int(high or low))
        if not bearers and not high:
            raise Refusal(f"There is no {kind.name} {low}, only {label(kind.members)}.")
        if not bearers:
            return []
        found += bearers
    return found


def _by_terse_list(index: Index, key: str) -> list[Creature]:
    typed = _TERSE_LIST.fullmatch(key)
    if not typed:
        return []
    each = [_by_one_run(index, typed["kind"] + run) for run in typed["runs"].split(",")]
    return list(chain.from_iterable(each)) if all(each) else []


def _by_ordinal(index: Index, key: str) -> list[Creature]:
    word, _, kind = key.partition(" ")
    if word in _ORDINALS:
        return _by_one_run(index, f"{kind} {_ORDINALS.index(word) + 1}")
    if nth := _NTH.fullmatch(word):
        return _by_one_run(index, f"{kind} {nth[1]}")
    kind, _, word = key.rpartition(" ")
    if word in NUMBER_WORDS and kind in index.whole_kinds and _starts_only_a_group(index, kind):
        return _by_one_run(index, f"{kind} {number_of(word)}")
    return []
