"""Hit points as they are written: `hp`, `max_hp` and `cur_hp`, which are read together."""

import re
from typing import Any

from msgspec.structs import replace

from tablesession.model.sheet import Sheet
from tablesession.parsing.key_kinds import SheetKey
from tablesession.parsing.statline import hit_dice
from tablesession.parsing.values import Problems, a_number, a_text

HIT_POINTS = ("hp", "max_hp", "cur_hp")

_points = a_number()


def some_hit_dice(value: Any) -> str:
    if isinstance(value, float):
        return hit_dice(str(value))
    return hit_dice(a_text(value))


def read_hit_points(
    sheet: Sheet, given: dict[str, Any], place: str, problems: Problems, *, monster: bool = False
) -> Sheet:
    """The sheet with the hit points that these keys give between them. A monster's may be dice."""
    written = {key: given[key] for key in HIT_POINTS if key in given}
    if not written:
        return sheet
    first, *others = written.values()
    if monster and not others and _is_dice(first):
        return replace(sheet, hd=problems.read(f"{place}, hp", first, some_hit_dice))
    numbers = _numbers(written, place, problems)
    if numbers is None:
        return sheet
    if len(numbers) == 3 and numbers["hp"] not in (numbers["cur_hp"], numbers["max_hp"]):
        problems.add(place, "found hp, cur_hp and max_hp, all different. Keep two: current and maximum.")
    current, most = _current_and_most(numbers)
    _check(current, most, place, problems)
    return replace(sheet, hp=current, max_hp=most)


def _is_dice(value: Any) -> bool:
    return isinstance(value, str) and re.search(r"[dD][0-9]", value) is not None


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
            current, most = sheet.hp, number
        else:
            current, most = number, max(number, sheet.max_hp or 0)
        changed = sheet.with_hit_points(current, most)
        _check(changed.hp, most, sheet.name, problems)
        return changed

    return SheetKey(name, put, _take_off, _write, spellings)


def _take_off(sheet: Sheet) -> Sheet:
    return sheet.with_hit_points(None, None)


def _write(sheet: Sheet) -> dict[str, Any]:
    numbers = {"hp": sheet.hp, "max_hp": sheet.max_hp}
    return {key: number for key, number in numbers.items() if number is not None}
