"""Reading which part of a sheet a line names: `level`, `skills.climb`, `torches` or a note."""

from collections.abc import Iterable

from msgspec import Struct

from tablesession.model.sheet import Sheet
from tablesession.parsing.hit_points import HIT_POINTS
from tablesession.parsing.key_table import GROUPS, SHEET_KEYS, sheet_key, slip_for
from tablesession.parsing.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.quoting import quote
from tablesession.words.spelling import nearest
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITIES

_MOST_WORDS = 5
_SINGULARS = {"bonus": "bonuses", "save": "saves", "skill": "skills", "counter": "counters"}


class Field(Struct, frozen=True):
    """A key of the sheet or a note, or else a member of one of the sheet's groups."""

    key: str
    group: str | None = None


def read_field(words: Words, sheet: Sheet) -> Field:
    members = _groups_by_member(sheet)
    words.expect(lambda: _suggestions(members, sheet))
    if not words.left:
        raise Unfinished("Set what? Name a key of the sheet, such as level, hp or str.")
    return _read_member(words, sheet) or _read_known(words, sheet, members) or _read_new_note(words, members)


def _groups_by_member(sheet: Sheet) -> dict[str, str]:
    """Of two members with one name, the later group's is meant."""
    members: dict[str, str] = {}
    for group in ("saves", "counters", "skills"):
        members |= dict.fromkeys(getattr(sheet, group), group)
    return members


def _suggestions(members: Iterable[str], sheet: Sheet) -> list[str]:
    plain = [key for key in SHEET_KEYS if key not in (*HIT_POINTS, *ABILITIES, *GROUPS)]
    return [*plain, *HIT_POINTS, *ABILITIES, *map(quote, members), *map(quote, sheet.extra)]


def _read_member(words: Words, sheet: Sheet) -> Field | None:
    """`skills.climb` or `skill pick locks`, which may be new to the sheet."""
    head, _, name = words.phrase(1).partition(".")
    group = _SINGULARS.get(fold(head), fold(head))
    if group not in GROUPS:
        return None
    words.skip()
    if not name and not words.left:
        raise Unfinished(f"Which of the {group}? Name it, as in {group}.NAME.")
    name = name or words.read(_all_but_the_value(words))
    if group == "bonuses":
        return Field(sheet_key(name), group)
    return Field(_as_spelt(name, getattr(sheet, group)) or name, group)


def _read_known(words: Words, sheet: Sheet, members: dict[str, str]) -> Field | None:
    """The longest run of words that names a key, or something that this sheet has."""
    longest = min(_all_but_the_value(words), _MOST_WORDS)
    for count in range(longest, 0, -1):
        typed = words.phrase(count)
        if sheet_key(typed) in SHEET_KEYS:
            words.skip(count)
            return Field(sheet_key(typed))
        if name := _as_spelt(typed, [*sheet.extra, *members]):
            words.skip(count)
            return Field(name, members.get(name))
    return None


def _read_new_note(words: Words, members: Iterable[str]) -> Field:
    literal = words.next_is_quoted
    typed = words.read(1)
    if literal:
        return Field(typed)
    if meant := slip_for(typed) or nearest(typed, members):
        raise Refusal(f'A sheet has no "{typed}". Did you mean {meant}? In quotes, it is kept as a note.')
    return Field(typed)


def _all_but_the_value(words: Words) -> int:
    return max(words.left - 1, 1)


def _as_spelt(typed: str, names: Iterable[str]) -> str | None:
    return next((name for name in names if fold(name) == fold(typed)), None)
