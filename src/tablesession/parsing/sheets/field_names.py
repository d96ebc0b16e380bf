"""Reading which part of a sheet a line names: `level`, `skills.climb`, `torches` or a note."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.hit_points import HIT_POINTS
from tablesession.parsing.sheets.key_fighting import is_readable_as_saves
from tablesession.parsing.sheets.key_packs import LISTS
from tablesession.parsing.sheets.key_table import GROUPS, SHEET_KEYS, sheet_key, slip_for
from tablesession.parsing.sheets.natural_keys import OTHER_WORDS
from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.parsing.values import a_name, key_of
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.coins import counter_among
from tablesession.words.english import listing
from tablesession.words.quoting import in_quotes, quote
from tablesession.words.spelling import nearest
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS

MOST_WORDS = 8  # in a name; a longer one can be quoted

_KINDS = {"bonuses": "bonus", "saves": "save", "skills": "skill", "counters": "counter"}
_GROUP_OF_KIND = {kind: group for group, kind in _KINDS.items()}
_NUMBERED = ("counters", "saves", "skills")
_NOTES = "notes."


class Field(Struct, frozen=True):
    """A key of the sheet or a note, or else a member of one of the sheet's groups."""

    key: str
    group: str | None = None

    @property
    def is_a_key(self) -> bool:
        return self.group is None and self.key in SHEET_KEYS

    @property
    def kind(self) -> str:
        return _KINDS[self.group] if self.group else "note"

    @property
    def typed(self) -> str:
        """What names this and nothing else."""
        if self.is_a_key:
            return self.key
        whole = f"{self.group or 'notes'}.{self.key}"
        return whole if self.key.isalnum() else in_quotes(whole)


class Fields:
    """All that some sheets have between them, by name."""

    def __init__(self, sheets: Iterable[Sheet], usual_skills: Iterable[str] = ()) -> None:
        self.names: dict[str | None, dict[str, None]] = {"counters": {}, "skills": {}, "saves": {}, None: {}}
        for sheet in sheets:
            tallies = sheet.tallies
            self.names["counters"] |= dict.fromkeys(tallies)
            self.names["skills"] |= dict.fromkeys(sheet.skills)
            self.names["saves"] |= dict.fromkeys(sheet.saves)
            self.names[None] |= dict.fromkeys(name for name in sheet.extra if name not in tallies)
        written = set(map(fold, self.all))
        self.names["skills"] |= dict.fromkeys(name for name in usual_skills if name not in written)

    @property
    def all(self) -> list[str]:
        return [name for names in self.names.values() for name in names]

    def read(self, words: Words, count: int) -> Field | None:
        """Read so many words if they name a key, or something that a sheet has. Two kinds are refused."""
        before_a_number = words.left == count or words.last[-1:].isdigit()
        found = self._fitting(words.phrase(count), before_a_number=before_a_number)
        if len(found) > 1:
            typed = words.as_typed(count)
            kinds = listing(f"a {field.kind}" for field in found)
            advice = listing((field.typed for field in found), "or")
            swaps = [(typed, field.typed) for field in found]
            raise Refusal(f'"{words.phrase(count)}" is {kinds}. Say which: {advice}.', swaps=swaps)
        if not found:
            return None
        words.skip(count)
        return found[0]

    def _fitting(self, typed: str, *, before_a_number: bool) -> list[Field]:
        key = SHEET_KEYS.get(sheet_key(typed))
        if key and not (before_a_number and self._has_a_number_called(key.name)):
            return [Field(key.name)]
        found = []
        for group, names in self.names.items():
            if name := spelt(typed, names, group):
                found.append(Field(name, group))
        in_full = [field for field in found if fold(field.key) == fold(typed)]
        return in_full or found or self._with_its_kind(typed)

    def _has_a_number_called(self, key: str) -> bool:
        """`spells` is also a save, and may be a counter."""
        return key in LISTS and any(spelt(key, self.names[group], None) for group in _NUMBERED)

    def _with_its_kind(self, typed: str) -> list[Field]:
        """`saves.poison`, `save vs poison` or `poison save`, which may be new to the sheets."""
        if fold(typed).startswith(_NOTES) and len(typed) > len(_NOTES):
            return [self.member(None, typed[len(_NOTES) :])]
        head, dot, name = typed.partition(".")
        if dot and name and (group := group_named(head)):
            return [self.member(group, name)]
        name, _, kind = typed.rpartition(" ")
        group = _GROUP_OF_KIND.get(fold(kind))
        is_no_ability = group == "bonuses" and fold(name) not in ABILITY_WORDS
        if name and group and not is_no_ability:
            return [self.member(group, name)]
        return []

    def member(self, group: str | None, name: str) -> Field:
        if group == "bonuses":
            return Field(sheet_key(name), group)
        return Field(spelt(name, self.names[group], group) or name, group)


def spelt(typed: str, names: Iterable[str], group: str | None) -> str | None:
    """The name as a sheet spells it. A counter is also known in the singular, and `gp` as gold."""
    if group == "counters":
        return counter_among(typed, list(names))
    key = fold(typed)
    return next((name for name in names if fold(name) == key), None)


def group_named(word: str) -> str | None:
    return fold(word) if fold(word) in GROUPS else _GROUP_OF_KIND.get(fold(word))


@lru_cache(maxsize=1024)
def key_named(typed: str) -> str | None:
    """The key of a sheet that is meant, as in `2 levels` or `1 hit point`."""
    for form in (typed, typed.removesuffix("s"), f"{typed}s"):
        if sheet_key(form) in SHEET_KEYS:
            return sheet_key(form)
    return None


def read_field(words: Words, fields: Fields) -> Field:
    """The field before a value."""
    words.expect(lambda: _suggestions(fields))
    if not words.left:
        raise Unfinished("Set what? Name a key of the sheet, such as level, hp or str.")
    if not words.phrase(1):
        raise Refusal("A name cannot be empty. Name a key of the sheet, such as level, hp or str.")
    return _read_member(words, fields) or _read_known(words, fields) or _read_new_note(words, fields)


def _suggestions(fields: Fields) -> list[str]:
    plain = [key for key in SHEET_KEYS if key not in (*HIT_POINTS, *ABILITIES, *GROUPS)]
    return [*plain, *HIT_POINTS, *ABILITIES, *map(quote, fields.all)]


def _read_member(words: Words, fields: Fields) -> Field | None:
    """`skills.climb` or `skill pick locks`, which may be new to the sheet."""
    head, _, name = words.phrase(1).partition(".")
    group = group_named(head)
    if not group:
        return None
    words.skip()
    if group == "saves" and not name and _are_all_the_saves(words):
        return Field("saves")
    if not name and not words.left:
        raise Unfinished(f"Which of the {group}? Name it, as in {group}.NAME.")
    if not name:
        words.pass_small("vs", "against")
        name = words.read(_all_but_the_value(words))
    return fields.member(group, name)


def _are_all_the_saves(words: Words) -> bool:
    """`13`, `F2` or `Fort +2, Ref +1`, and not one save with its number."""
    text = words.phrase(words.left)
    if words.left == 1:
        return fold(text) == "none" or is_readable_as_saves(text)
    numbers = [word for word in words.unread if word.key[-1:].isdigit()]
    has_other_keys = any(sheet_key(word.key) in SHEET_KEYS.keys() - ABILITIES for word in words.unread)
    return len(numbers) > 1 and not has_other_keys and is_readable_as_saves(text)


def _read_known(words: Words, fields: Fields) -> Field | None:
    """The longest run of words that names a key, or something that a sheet has."""
    longest = min(max(words.left - 1, 1), MOST_WORDS)
    for count in range(longest, 0, -1):
        if count > 1 and not NUMBER.match(words.last) and group_named(words.peek(count - 1)):
            continue  # prose, as in `goal to save her`
        if field := fields.read(words, count):
            return field
    return None


def _read_new_note(words: Words, fields: Fields) -> Field:
    if words.next_is_quoted:
        return Field(a_name(words.read(1)))
    typed = words.phrase(1)
    if meant := OTHER_WORDS.get(key_of(typed)) or slip_for(typed) or nearest(typed, fields.all):
        raise no_such_key(typed, meant)
    length = _all_but_the_value(words)
    if 1 < length <= 3 and NUMBER.fullmatch(words.last):
        name = words.phrase(length)
        raise Refusal(
            f'The name could be "{name}" or "{typed}". Put it in quotes.',
            swaps=[(name, in_quotes(name)), (typed, in_quotes(typed))],
        )
    return Field(words.read(1))


def no_such_key(typed: str, meant: str) -> Refusal:
    reason = f'A sheet has no "{typed}". Did you mean {meant}? In quotes, it is kept as a note.'
    return Refusal(reason, swaps=[(typed, meant), (typed, in_quotes(typed))])


def _all_but_the_value(words: Words) -> int:
    value = 2 if words.left > 2 and words.peek(words.left - 2) == "to" else 1
    return max(words.left - value, 1)
