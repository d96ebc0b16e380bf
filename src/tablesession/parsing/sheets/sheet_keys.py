"""A whole sheet to and from its written keys.

A key that was reserved after format 1 may hold an older note of the GM's. So it is first taken as a note,
and comes alive only if it can be read: a new release never refuses a file that an old one opened.
"""

from collections import Counter
from itertools import islice
from typing import Any

from msgspec.structs import replace

from tablesession.model.attack import doubts, with_damage
from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.hit_points import HIT_POINTS, read_hit_points
from tablesession.parsing.sheets.key_hints import mistyped_key
from tablesession.parsing.sheets.key_kinds import SheetKey, without
from tablesession.parsing.sheets.key_packs import is_still_a_note
from tablesession.parsing.sheets.key_table import (
    SCORE_HEADINGS,
    SCORES,
    SHEET_KEYS,
    check_agreement,
    put_key,
    sheet_key,
)
from tablesession.parsing.sheets.natural_keys import likely_meant
from tablesession.parsing.sheets.natural_notes import set_aside_as, with_natural_keys
from tablesession.parsing.sheets.sheet_doubts import doubts_about
from tablesession.parsing.sheets.shorthand import shorthands_in, spelt_out
from tablesession.parsing.values import Hint, Problems, anything, key_of

_MOST_NOTES_SPELL_CHECKED = 100


def is_sheet_key(written: str) -> bool:
    key = sheet_key(written)
    return key in SHEET_KEYS or key == SCORES


def read_sheet(raw: dict[str, Any], place: str, problems: Problems, *, monster: bool = False) -> Sheet:
    """A sheet as a file has it. A monster's hit points may be dice."""
    flat = _scores_lifted(raw, place, problems)
    shorthands = shorthands_in(flat, monster=monster)
    problems.notices += [f"{place}: {each.notice}" for each in shorthands if each.notice]
    flat = spelt_out(flat, shorthands)
    sheet = put_keys(Sheet(""), flat, place, problems, monster=monster)
    _point_out_slips(sheet, flat, problems)
    armed = with_damage(sheet.attacks, sheet.damage_parts)
    problems.notices += [f"{place}: {doubt}." for doubt in doubts(sheet.attacks, sheet.damage_parts, armed)]
    return sheet


def read_own_sheet(raw: dict[str, Any], place: str, problems: Problems, *, monster: bool = False) -> Sheet:
    """One that the GM wrote, and so can mend."""
    sheet = read_sheet(raw, place, problems, monster=monster)
    problems.notices += [f"{place}: {doubt}" for doubt in doubts_about(sheet, raw)]
    return sheet


def put_keys(
    sheet: Sheet,
    raw: dict[str, Any],
    place: str,
    problems: Problems,
    *,
    monster: bool = False,
    typed: bool = False,
) -> Sheet:
    """The sheet with these keys on it. What was just `typed` is no old note, so it has to be readable."""
    hit_points = {}
    notes = {}
    for name, written, value in problems.items(place, raw, first_meaning):
        here = f"{place}, {written}"
        if name in HIT_POINTS:
            hit_points[name] = value
        elif name in SHEET_KEYS and not _newer_key(written):
            sheet = put_key(sheet, SHEET_KEYS[name], value, here, problems)
        elif (note := problems.read(here, value, anything)) is not None:
            notes[written] = note
    sheet = read_hit_points(sheet, hit_points, place, problems, monster=monster)
    check_agreement(sheet, place, problems)
    sheet, faults = _revived(replace(sheet, extra=sheet.extra | notes), notes, place)
    sheet = with_natural_keys(sheet, given=raw)
    for written, note in notes.items():
        if aside := set_aside_as(written, note, sheet):
            kept = f'It is kept as a note, "{aside}".'
            problems.notices.append(
                f"{place}, {written}: another key of the sheet gives this already. {kept}"
            )
    for written, fault in faults.items():
        if typed:
            problems.errors.append(fault)
        else:
            problems.notices.append(f'{fault} For now, "{written}" is kept as a note.')
    return sheet


def revive_notes(sheet: Sheet) -> Sheet:
    """Notes under keys that are now reserved come alive as if just typed. The unreadable stay notes."""
    revived, _ = _revived(sheet, sheet.extra, sheet.name)
    return with_natural_keys(revived)


def _revived(sheet: Sheet, notes: dict[str, Any], place: str) -> tuple[Sheet, dict[str, str]]:
    """The sheet with these of its notes brought alive, and the fault of each that could not be."""
    reserved = {written: key for written in notes if (key := _newer_key(written))}
    times_given = Counter(key.name for key in reserved.values())
    faults = {}
    for written, key in reserved.items():
        if is_still_a_note(key.name, notes[written]):
            continue
        here = f"{place}, {written}"
        trial = Problems()
        if times_given[key.name] > 1:
            trial.add(here, f"found {key.name} under two spellings. Keep one.")
        bare = replace(sheet, extra=without(sheet.extra, written))
        alive = put_key(bare, key, notes[written], here, trial)
        check_agreement(alive, here, trial)
        if trial.errors:
            faults[written] = " ".join(trial.errors)
        else:
            sheet = alive
    return sheet, faults


def _newer_key(written: str) -> SheetKey | None:
    """The key that is meant, if it was reserved after format 1."""
    key = SHEET_KEYS.get(sheet_key(written))
    if key is None or key.since == 1:
        return None
    return key


def first_meaning(written: str) -> str:
    """The key as format 1 took it, to which two spellings of a newer key were two different notes."""
    return key_of(written) if _newer_key(written) else sheet_key(written)


def _scores_lifted(raw: dict[str, Any], place: str, problems: Problems) -> dict[str, Any]:
    """The sheet with the scores under `abilities` or `stats` brought up beside its other keys."""
    flat: dict[str, Any] = {}
    for written, value in raw.items():
        is_heading = isinstance(value, dict) and key_of(written) in SCORE_HEADINGS
        entries = value if is_heading else {written: value}
        for key, item in entries.items():
            if key in flat:
                problems.add(place, f"found {key} twice. Keep one.")
            flat[key] = item
    return flat


def _point_out_slips(sheet: Sheet, raw: dict[str, Any], problems: Problems) -> None:
    if not sheet.extra:
        return
    given = set(map(sheet_key, raw))
    for written in islice(sheet.extra, _MOST_NOTES_SPELL_CHECKED):
        meant = likely_meant(written, sheet) or mistyped_key(written)
        if meant is None or meant == SCORES or meant in given:
            continue
        problems.hints.append(Hint(sheet.name, written, meant))


def write_sheet(sheet: Sheet) -> dict[str, Any]:
    """The sheet in its usual keys, which read back to the same sheet."""
    keys: dict[str, Any] = {"name": sheet.name}
    for key in SHEET_KEYS.values():
        keys |= key.write(sheet)
    notes = {}
    for written, note in sheet.extra.items():
        # Another key may have filled the field whose key this note holds. Neither is to be lost.
        is_taken = sheet_key(written) in keys
        notes[f"{written} note" if is_taken else written] = note
    return keys | notes
