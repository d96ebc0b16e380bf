"""Changing a sheet by what was typed after `set` or `add`. A value that cannot be read is refused."""

from collections.abc import Collection

from msgspec.structs import replace

from tablesession.model.sheet import Sheet, Skill
from tablesession.parsing.sheets.field_names import spelt
from tablesession.parsing.sheets.key_kinds import without
from tablesession.parsing.sheets.key_packs import LISTS, is_still_a_note
from tablesession.parsing.sheets.key_skills import part_written
from tablesession.parsing.sheets.key_table import SHEET_KEYS, check_agreement, put_key, sheet_key
from tablesession.parsing.sheets.natural_keys import key_meant
from tablesession.parsing.sheets.natural_notes import with_natural_keys
from tablesession.parsing.sheets.sheet_keys import first_meaning
from tablesession.parsing.values import Problems, a_number, anything
from tablesession.refusal import Refusal
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITY_WORDS
from tablesession.words.whole_numbers import whole_number


class Quoted(str):
    """A value that was typed in quotes, and so is text: no keyword, number or dice to roll."""


def take_off(sheet: Sheet, names: Collection[str]) -> Sheet:
    """The sheet without these keys, and without the notes that are written under them."""
    for name in names:
        if name in SHEET_KEYS:
            sheet = SHEET_KEYS[name].take_off(sheet)
    return _without_notes(sheet, names)


def _without_notes(sheet: Sheet, names: Collection[str]) -> Sheet:
    kept = {written: note for written, note in sheet.extra.items() if sheet_key(written) not in names}
    return replace(sheet, extra=kept)


def set_key(sheet: Sheet, name: str, value: str | int) -> Sheet:
    """Set a key of the table, or else a note. A note such as `rages 3/3` comes alive, as in a file."""
    return with_natural_keys(_with_key(sheet, name, value))


def _with_key(sheet: Sheet, name: str, value: str | int) -> Sheet:
    if name not in SHEET_KEYS:
        return _set_note(sheet, name, value)
    if _is_none(value):
        return take_off(sheet, [name])
    if is_still_a_note(name, value):
        return _set_list_note(sheet, name, value)
    cleared = take_off(sheet, [name] if name in LISTS else SHEET_KEYS[name].rivals)
    return _put(_without_notes(cleared, [name]), name, value)


def _set_list_note(sheet: Sheet, name: str, value: str | int) -> Sheet:
    if sheet.names_listed(*LISTS[name]):
        raise Refusal(f"{sheet.name}'s {name} is a list. Give names, with commas between them.")
    number = whole_number(value)
    note = anything(value if number is None else number)
    return replace(sheet, extra=_without_notes(sheet, [name]).extra | {name: note})


def set_member(sheet: Sheet, group: str, name: str, value: str) -> Sheet:
    """Set one bonus, save, skill or counter."""
    members = sheet.tallies if group == "counters" else getattr(sheet, group)
    name = spelt(name, members, group) or name
    if name in members and name not in getattr(sheet, group):
        return _set_noted_number(sheet, name, value)
    cleared = replace(sheet, **{group: without(getattr(sheet, group), name)})
    if _is_none(value):
        return sheet.without_counters([name]) if group == "counters" else cleared
    if group == "skills":
        return set_skill(sheet, name, skill_part(sheet.skills.get(name, Skill()), value), value)
    return _put(cleared, group, {name: value})


def set_skill(sheet: Sheet, name: str, part: str, value: str) -> Sheet:
    return _put(sheet, "skills", {name: {part: value}})


def _set_noted_number(sheet: Sheet, name: str, value: str) -> Sheet:
    """A counter that was written outside `counters` stays where it is."""
    if name in sheet.extra and whole_number(value) is None:
        return _set_note(sheet, name, value)
    return sheet.with_tally(name, a_number()(value))


def _is_none(value: str | int) -> bool:
    return not isinstance(value, Quoted) and fold(str(value)) == "none"


def skill_part(skill: Skill, value: str) -> str:
    if fold(value) in ABILITY_WORDS:
        return "ability"
    part = part_written(value)
    if part != "ranks" or skill.ranks:
        return part
    if skill.percent is not None:
        return "percent"
    return "ranks" if skill.in_six is None else "in_six"


def _put(sheet: Sheet, name: str, value: object) -> Sheet:
    problems = Problems()
    changed = put_key(sheet, SHEET_KEYS[name], value, f"{sheet.name}, {name}", problems)
    check_agreement(changed, sheet.name, problems)
    problems.refuse_if_any()
    if changed.hp is None:
        # Hit dice may have brought a maximum with them.
        return changed.with_hit_points(None, changed.max_hp)
    return changed


def _set_note(sheet: Sheet, name: str, value: str | int) -> Sheet:
    is_taken = sheet_key(name) in SHEET_KEYS and name not in sheet.extra
    if is_taken:
        raise Refusal(f"{sheet_key(name)} is a key of the sheet, so a note needs another name.")
    meant = key_meant(name, value)
    if meant and name not in sheet.extra:
        raise Refusal(f"{name} is read as {meant}, so a note needs another name.")
    notes = without(sheet.extra, name)
    if not _is_none(value):
        notes[name] = anything(value)
    # Two notes that a file would take for the same key could not be saved and opened again.
    problems = Problems()
    distinct = {written: note for _, written, note in problems.items(sheet.name, notes, first_meaning)}
    problems.refuse_if_any()
    return replace(sheet, extra=distinct).without_stale_marks()
