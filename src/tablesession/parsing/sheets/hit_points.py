"""Hit points as they are written: `hp`, `max_hp` and `cur_hp`, which are read together."""

import re
from typing import Any

from msgspec.structs import replace

from tablesession.dice.notation import LARGEST
from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.key_kinds import SheetKey, field_key
from tablesession.parsing.sheets.printed_dice import damage_dice, hit_dice, without_asides
from tablesession.parsing.statlines import numbers as printed
from tablesession.parsing.values import Problems, a_number, a_text, shown
from tablesession.words.whole_numbers import whole_number

HIT_POINTS = ("hp", "max_hp", "cur_hp")

TABLE_KEYS = {"current": "cur_hp", "cur": "cur_hp", "now": "cur_hp", "max": "max_hp", "maximum": "max_hp"}

_points = a_number()
_NO_MORE_DICE = re.compile(r"(?: [ ]? (?:-|to|or) [ ]? [0-9]+ )?", re.VERBOSE)  # or the end of a range


def some_hit_dice(value: Any) -> str:
    text = str(value) if isinstance(value, float) else a_text(value)
    found = printed.hit_dice(without_asides(text).replace("–", "-"))
    if found and not text.startswith("1/8") and _NO_MORE_DICE.fullmatch(found.rest):
        text = found.value
    return hit_dice(text)


def _put_hit_dice(sheet: Sheet, value: Any, place: str, problems: Problems) -> Sheet:
    """`2* (9hp)` gives hit points too, to a sheet that has none."""
    if not isinstance(value, str):
        return replace(sheet, hd=some_hit_dice(value))
    if in_points := printed.points_for_dice(value):
        return _with_points_for_dice(sheet, in_points.value)
    points, dice = printed.take_points_aside(value)
    sheet = replace(sheet, hd=some_hit_dice(dice))
    found = printed.hit_dice(without_asides(dice).replace("–", "-"))
    if found and found.rest and _NO_MORE_DICE.fullmatch(found.rest):
        advice = 'A range of hit points goes under hp, and a subtraction needs its dice, as in "1d8-2".'
        problems.notices.append(f"{place}: {shown(value)} is a range, and the first is taken. {advice}")
    if sheet.max_hp is None and (most := whole_number(points)) and most <= LARGEST:
        return replace(sheet, max_hp=most)
    return sheet


def _with_points_for_dice(sheet: Sheet, points: str) -> Sheet:
    """The smallest creatures have `1hp` or `1-4 hp` in place of hit dice."""
    if whole_number(points) is None:
        return replace(sheet, hd=damage_dice(points))
    return replace(sheet, max_hp=sheet.max_hp or a_number(1)(points))


HIT_DICE = replace(field_key("hd", some_hit_dice, "hit_dice"), put=_put_hit_dice)


def read_hit_points(
    sheet: Sheet, given: dict[str, Any], place: str, problems: Problems, *, monster: bool = False
) -> Sheet:
    """The sheet with the hit points that these keys give between them. A monster's may be dice."""
    written = {key: given[key] for key in HIT_POINTS if key in given}
    if not written:
        return sheet
    if isinstance(written.get("hp"), dict) and len(written) == 1:
        return read_hit_points(sheet, _from_a_table(written["hp"], f"{place}, hp", problems), place, problems)
    first, *others = written.values()
    if monster and not others and _is_dice(first):
        return replace(sheet, hd=problems.read(f"{place}, hp", first, some_hit_dice))
    if monster and not others and _is_a_range(first):
        return replace(sheet, hd=problems.read(f"{place}, hp", first, damage_dice))
    numbers = _numbers(written, place, problems)
    if numbers is None:
        return sheet
    if len(numbers) == 3 and numbers["hp"] not in (numbers["cur_hp"], numbers["max_hp"]):
        problems.add(place, "found hp, cur_hp and max_hp, all different. Keep two: current and maximum.")
    current, most = _current_and_most(numbers)
    _check(current, most, place, problems)
    return replace(sheet, hp=current, max_hp=most)


def _from_a_table(table: dict[str, Any], place: str, problems: Problems) -> dict[str, int]:
    """`{ current = 5, max = 8 }` as the keys that say the same."""
    numbers = problems.fields(place, table, dict.fromkeys(TABLE_KEYS, _points))
    return {TABLE_KEYS[key]: number for key, number in numbers.items()}


def _is_dice(value: Any) -> bool:
    return isinstance(value, str) and re.search(r"[dD][0-9]", value) is not None


def _is_a_range(value: Any) -> bool:
    return isinstance(value, str) and re.fullmatch(r"[1-9][0-9]* ?[-–] ?[0-9]+", value) is not None


def _is_both(value: Any) -> bool:
    return isinstance(value, str) and "/" in value


def _numbers(written: dict[str, Any], place: str, problems: Problems) -> dict[str, int] | None:
    """Each key's number, or None if one cannot be read."""
    if _is_both(written.get("hp")):
        if len(written) > 1:
            problems.add(place, f"found hp as current/maximum, and {list(written)[1]} too. Keep one.")
        current, most = written["hp"].split("/", 1)
        written = {"hp": current, "max_hp": most}
    numbers = {}
    for key, value in written.items():
        number = problems.read(f"{place}, {key}", value, _points)
        if number is not None:
            numbers[key] = number
    return numbers if len(numbers) == len(written) else None


def _current_and_most(numbers: dict[str, int]) -> tuple[int | None, int]:
    """One number alone is the maximum. Beside another, `hp` is whichever the other is not."""
    if len(numbers) == 1:
        [most] = numbers.values()
        return None, most
    current = numbers["cur_hp"] if "cur_hp" in numbers else numbers["hp"]
    most = numbers["max_hp"] if "max_hp" in numbers else numbers["hp"]
    return current, most


def _check(current: int | None, most: int, place: str, problems: Problems) -> None:
    is_over = current is not None and current > most
    if most < 1 or is_over:
        found = most if current is None else f"{current}/{most}"
        problems.add(f"{place}, hp", f"found {found}. The maximum needs to be at least 1, and at least hp.")


def hit_point_key(name: str, *spellings: str) -> SheetKey:
    """One of the keys given alone: more hit points than the maximum raise it, and a lower one caps them."""

    def put(sheet: Sheet, value: Any, _place: str, problems: Problems) -> Sheet:
        if _is_both(value):
            return read_hit_points(sheet, {"hp": value}, sheet.name, problems)
        number = _points(value)
        if name == "max_hp":
            current = sheet.hp
            most = number
        else:
            current = number
            most = max(number, sheet.max_hp or 0)
        changed = sheet.with_hit_points(current, most)
        _check(changed.hp, most, sheet.name, problems)
        return changed

    return SheetKey(name, put, _take_off, _write, spellings)


def _take_off(sheet: Sheet) -> Sheet:
    return sheet.with_hit_points(None, None)


def _write(sheet: Sheet) -> dict[str, Any]:
    numbers = {"hp": sheet.hp, "max_hp": sheet.max_hp}
    return {key: number for key, number in numbers.items() if number is not None}
