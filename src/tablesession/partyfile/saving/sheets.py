"""Writing what play has changed on one sheet into its entry in the file."""

import re
from collections.abc import Callable
from typing import Any

from tablesession.model.sheet import Sheet
from tablesession.moves.roster import unhurt
from tablesession.parsing.sheets.hit_points import HIT_POINTS, TABLE_KEYS
from tablesession.parsing.sheets.key_packs import LISTS, count_written, listed_texts
from tablesession.parsing.sheets.key_table import SHEET_KEYS, put_key, sheet_key
from tablesession.parsing.sheets.natural_keys import refills
from tablesession.parsing.sheets.save_text import with_initials_spelt
from tablesession.parsing.sheets.sheet_keys import write_sheet
from tablesession.parsing.values import Problems, key_of
from tablesession.partyfile.headings.entries import Entry
from tablesession.partyfile.saving.document import Document
from tablesession.partyfile.saving.item_lists import Edits, edit_list, write_list
from tablesession.partyfile.saving.sheet_change import SheetChange
from tablesession.partyfile.saving.values import Place, differing
from tablesession.words.text import clean, fold

# Not `[13]` or `(+1)`, which say the old number in another way.
_REMARK = r"\((?![-+][0-9]+\)).*\)|\[[^\]]*[^\W\d].*\]"


def _write_hit_points(change: SheetChange) -> None:
    current = change.new.get("hp")
    most = change.new.get("max_hp")
    is_unchanged = (current, most) == (change.old.get("hp"), change.old.get("max_hp"))
    change.settle(*HIT_POINTS)
    places = {key: change.place(key) for key in HIT_POINTS}
    given = {key: place.written for key, place in places.items() if place.written is not None}
    # The hit points of `hd = "2 (9hp)"` go when the hit dice are written anew.
    go_with_the_dice = not given and change.old.get("hd") != change.new.get("hd")
    if is_unchanged and not go_with_the_dice:
        return
    if change.has_its_maximum_in_a_stat_line():
        places["cur_hp"].put(None if current == most else current)  # `hp` would hide an edit of the line
        return
    values = {} if current is None or most is None else _hit_points_like(given, current, most)
    if values and isinstance(given.get("hp"), dict):
        for written, meant in (("current", current), ("max", most)):
            places["hp"].member(written, _hit_point_meaning).put(meant)
        return
    for key, place in places.items():
        place.put(values.get(key))


def _hit_point_meaning(written: str) -> str:
    """Of a key in `hp = { current = 5, max = 8 }`."""
    return TABLE_KEYS[key_of(written)]


def _hit_points_like(given: dict[str, Any], current: int, most: int) -> dict[str, Any]:
    if given.keys() <= {"hp"}:
        stands_alone = current == most and "/" not in str(given.get("hp"))
        return {"hp": most if stands_alone else f"{current}/{most}"}
    if len(given) == 1 and current == most:
        return dict.fromkeys(given, most)
    if given.keys() == {"hp", "cur_hp"}:
        return {"hp": most, "cur_hp": current}
    if "hp" not in given:
        return {"max_hp": most, "cur_hp": current}
    if "cur_hp" not in given:
        return {"max_hp": most, "hp": current}
    hp_is_the_maximum = given["hp"] != given["cur_hp"]
    return {"max_hp": most, "cur_hp": current, "hp": most if hp_is_the_maximum else current}


def _write_skills(change: SheetChange) -> None:
    """A skill that is only its ranks or its chance stays that short."""
    old = change.old["skills"]
    new = change.new["skills"]
    change.settle("skills")
    group = change.place("skills")
    if group.written is None:
        group.change(_short_skills(old), _short_skills(new))
        return
    for name in differing(old, new):
        place = group.member(name, clean)
        if name not in new or isinstance(place.written, dict):
            place.change(old.get(name), new.get(name), key_of)
        else:
            place.put(_short_skill(new[name]))


def _short_skills(skills: dict[str, Any]) -> dict[str, Any]:
    return {name: _short_skill(parts) for name, parts in skills.items()}


def _short_skill(parts: dict[str, Any]) -> Any:
    if parts.keys() <= {"ranks"}:
        return parts.get("ranks", 0)
    if parts.keys() == {"percent"}:
        return f"{parts['percent']}%"
    if parts.keys() == {"in_six"}:
        return f"{parts['in_six']} in 6"
    return parts


def _write_saves(change: SheetChange) -> None:
    """Saves that the file gives as text are written again whole, and `F2` there stands for `save_as`."""
    place = change.place("saves")
    has_initials = isinstance(place.written, dict) and with_initials_spelt(place.written) != place.written
    if has_initials and change.old["saves"] != change.new["saves"]:
        _follow_initials(change, place.written)
    if place.written is None or isinstance(place.written, dict):
        return
    saves = change.new["saves"]
    if saves != change.old["saves"]:
        place.put(saves or None)
    change.settle("saves")
    save_as = change.place("save_as")
    if save_as.written is not None:
        return
    if saves:
        save_as.put(change.new.get("save_as"))
    elif change.old.get("save_as") != change.new.get("save_as"):
        place.put(change.new.get("save_as"))
    change.settle("save_as")


def _follow_initials(change: SheetChange, written: dict[str, Any]) -> None:
    """D, W, P, B and S stay while all five do. Otherwise they give way to names."""
    spellings = dict(zip(with_initials_spelt(written), written, strict=True))
    if not change.new["saves"].keys() >= spellings.keys():
        change.old["saves"] = written
        return
    for keys in (change.old, change.new):
        keys["saves"] = {spellings.get(name, name): number for name, number in keys["saves"].items()}


def _write_weapons(change: SheetChange) -> None:
    """A weapon keeps its line in the list, and the words that the GM gave it if it has not changed."""
    place = change.place("weapons")
    new = change.new.get("weapons", [])
    old = change.old.get("weapons", [])
    if not isinstance(place.written, list) or len(old) != len(place.written) or old == new:
        return
    change.settle("weapons")
    if not place.document.is_inline(place.path):
        place.put([place.written[old.index(each)] if each in old else each for each in new] or None)
        return
    edits = Edits({}, [])
    names = [fold(weapon.name) for weapon in change.new_sheet.weapons]
    done = 0
    for at, weapon in enumerate(change.old_sheet.weapons):
        if names[done : done + 1] != [fold(weapon.name)]:
            edits.changed[at] = None
            continue
        if new[done] != old[at]:
            edits.changed[at] = new[done]
        done += 1
    edits.added.extend(place.written[old.index(each)] if each in old else each for each in new[done:])
    edit_list(place, edits)


def _write_loose_counters(change: SheetChange) -> None:
    """`rages = "3/3"` stays outside `counters` for as long as it can be read there."""
    for name in change.old_sheet.refills:
        place = change.place(name)
        if place.key != name or name in change.old_sheet.extra or not refills(name, place.written):
            continue
        was = change.old["counters"].pop(name, None)
        now = change.new["counters"].get(name)
        if not refills(name, now):
            place.put(None)
        elif change.new["counters"].pop(name) != was:
            place.put(now)


def _write_packs(change: SheetChange) -> None:
    old = change.old_sheet
    new = change.new_sheet
    for key in LISTS:
        place = change.place(key)
        is_a_note = place.key in old.extra or place.key in new.extra
        if place.written is None or is_a_note:
            continue
        if listed_texts(old, key) != listed_texts(new, key):
            write_list(place, key, old, new)
        change.settle(key)
    # What is both in a list and under `counters` is read from there.
    counters = change.place("counters")
    for name in old.listed:
        if counters.member(name, clean).written is None:
            continue
        change.old["counters"][name] = count_written(old, name)
        if name in new.counters:
            change.new["counters"][name] = count_written(new, name)


# Each writes values back in a form of its own, and settles them. Whatever is left goes under its usual key,
# so a count that no other form takes is written under `counters`.
FORMS: tuple[Callable[[SheetChange], None], ...] = (
    _write_hit_points,
    _write_skills,
    _write_saves,
    _write_weapons,
    _write_loose_counters,
    _write_packs,
)


def write_changes(document: Document, entry: Entry, old: Sheet, new: Sheet, *, monster: bool) -> None:
    """All but the name, which may stand in a heading."""
    if unhurt(old) == new:
        return
    change = SheetChange(document, entry, old, new, monster=monster)
    change.settle("name")
    for form in FORMS:
        form(change)
    # What goes comes first, as a note may be back under another spelling.
    for key in sorted(differing(change.old, change.new), key=change.new.__contains__):
        spelling = sheet_key if key == "bonuses" else clean
        place = change.place(key)
        if key not in change.old and clean(place.key) in change.old:
            place = Place(document, (*place.path[:-1], key))
        place.change(change.old.get(key), _with_its_aside(key, change.new.get(key), place.written), spelling)


def _with_its_aside(key: str, value: Any, written: Any) -> Any:
    """The remark in `12 (15 with mage armor)` stays, if it leaves the new value as it is."""
    aside = re.search(_REMARK, written) if isinstance(written, str) and key in SHEET_KEYS else None
    if not aside or not isinstance(value, int | str):
        return value
    problems = Problems()
    remarked = f"{value} {aside[0]}"
    bare, whole = (put_key(Sheet(""), SHEET_KEYS[key], each, key, problems) for each in (value, remarked))
    return remarked if bare == whole and not problems.errors else value


def new_entry(sheet: Sheet) -> dict[str, Any]:
    """A sheet's keys as a GM would type them."""
    keys = write_sheet(sheet)
    if sheet.hp is not None and sheet.max_hp is not None:
        del keys["max_hp"]
        keys |= _hit_points_like({}, sheet.hp, sheet.max_hp)
    if sheet.skills:
        keys["skills"] = _short_skills(keys["skills"])
    return keys
