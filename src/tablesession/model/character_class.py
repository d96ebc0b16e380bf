"""What a class gives its members, and how that lies under a sheet's own values."""

import re
from collections.abc import Mapping
from operator import attrgetter
from typing import Any, TypeVar

from msgspec.structs import replace

from tablesession.model.record import Record
from tablesession.model.sheet import Listed, Sheet
from tablesession.words.text import fold

_T = TypeVar("_T")

_BLANK = Sheet("")
_NEVER_LENT = ("name", "class_", "level")
# Each says one thing, so a sheet that has any part of it takes no part from its class.
_BOUND_FIELDS = (("hp", "max_hp"), ("ac", "ac_both_ways"), ("to_hit", "thac0"), ("damage", "damage_parts"))
_LISTS: tuple[tuple[Listed, ...], ...] = (("gear", "charges"), ("spell",))
_GROUPS = [field for field in Sheet.__struct_fields__ if isinstance(getattr(_BLANK, field), dict)]


_OTHERS = {*_NEVER_LENT, *_GROUPS}.union(*_BOUND_FIELDS)
_VALUES = [*_BOUND_FIELDS, *((field,) for field in Sheet.__struct_fields__ if field not in _OTHERS)]
_READERS = [(fields, attrgetter(*fields), attrgetter(*fields)(_BLANK)) for fields in _VALUES]


class CharacterClass(Record, frozen=True):
    keys: dict[str, Any]  # as the file has them
    levels: tuple[Sheet, ...]  # from level 1; the last holds on

    def at(self, level: int) -> Sheet:
        within = min(max(level, 1), len(self.levels))
        return self.levels[within - 1]


def class_key(name: str) -> str:
    """Magic-User, magic user and magic_user are one class."""
    return re.sub("[-_ ]", "", fold(name))


def by_class(title: str | None, by_key: Mapping[str, _T]) -> _T | None:
    """What is listed for this class. An `elf wizard` is a wizard, unless both words are listed."""
    whole = title or ""
    without_subclass = whole.partition(" (")[0]
    for words in (whole.split(), without_subclass.split()):
        for start in range(len(words)):
            if (key := class_key("".join(words[start:]))) in by_key:
                return by_key[key]
    return None


def classes_and_levels(title: str) -> dict[str, int]:
    """Of several classes, as in `Rogue 4 / Bard 1`. Any other title has none."""
    parts = [part.strip().rpartition(" ") for part in title.split("/")]
    levels = {name: int(level) for name, _, level in parts if name and level.isdecimal() and len(level) < 3}
    return levels if len(levels) == len(parts) > 1 else {}


def _part(sheet: Sheet, fields: tuple[str, ...]) -> dict[str, Any]:
    return {field: getattr(sheet, field) for field in fields}


def _values_given(sheet: Sheet) -> list[tuple[str, ...]]:
    """The fields of each value that is not blank."""
    return [fields for fields, read, blank in _READERS if read(sheet) != blank]


def lacking(own: Sheet, given: Sheet) -> Sheet | None:
    """The part of what is given for which the sheet has nothing of its own."""
    for kinds in _LISTS:
        if given.listed and own.names_listed(*kinds):
            given = given.without_counters(given.names_listed(*kinds))
    lent: dict[str, Any] = {}
    taken = _values_given(own)
    for fields in _values_given(given):
        if fields not in taken:
            lent |= _part(given, fields)
    for group in _groups_given(given):
        members = getattr(own, group)
        lent[group] = {name: value for name, value in getattr(given, group).items() if name not in members}
    sheet = replace(_BLANK, **lent)
    return None if sheet == _BLANK else sheet


def _groups_given(sheet: Sheet) -> list[str]:
    return [group for group in _GROUPS if getattr(sheet, group)]


def with_lent(own: Sheet, lent: Sheet) -> Sheet:
    changes: dict[str, Any] = {}
    for fields in _values_given(lent):
        changes |= _part(lent, fields)
    for group in _groups_given(lent):
        changes[group] = getattr(own, group) | getattr(lent, group)
    return replace(own, **changes)


def without_lent(sheet: Sheet, lent: Sheet) -> Sheet:
    """A lent value that play has changed has become the sheet's own, and stays."""
    for kinds in _LISTS:
        if lent.listed and set(sheet.names_listed(*kinds)) != set(lent.names_listed(*kinds)):
            lent = lent.without_counters(lent.names_listed(*kinds))
    changes: dict[str, Any] = {}
    for fields in _values_given(lent):
        if _part(sheet, fields) == _part(lent, fields):
            changes |= _part(_BLANK, fields)
    for group in _groups_given(lent):
        given = getattr(lent, group)
        members = getattr(sheet, group)
        changes[group] = {name: value for name, value in members.items() if given.get(name) != value}
    return replace(sheet, **changes)
