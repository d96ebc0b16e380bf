"""Numbers of a sheet with a book's asides: `ac = "6 [13]"`, `thac0 = "19 [0]"`, `morale = "7 (9)"`."""

from typing import Any

from msgspec.structs import replace

from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.key_kinds import SheetKey
from tablesession.parsing.sheets.printed_dice import without_asides
from tablesession.parsing.statlines.numbers import both_armours
from tablesession.parsing.values import Problems, Reader, a_small_number, a_text


def printed(reader: Reader[int]) -> Reader[int]:
    def read(value: Any) -> int:
        return reader(without_asides(value) if isinstance(value, str) else value)

    return read


def _put_armour(sheet: Sheet, value: Any, _place: str, _problems: Problems) -> Sheet:
    """It descends until `Sheet.facing` is told the table's direction."""
    first = printed(a_small_number)(value)
    text = a_text(value).replace("−", "-").replace("–", "-") if isinstance(value, str) else ""
    if both := both_armours(text):
        return replace(sheet, ac=both.descending, ac_both_ways=(both.descending, both.ascending))
    return replace(sheet, ac=first, ac_both_ways=None)


def _without_armour(sheet: Sheet) -> Sheet:
    return replace(sheet, ac=None, ac_both_ways=None)


def _write_armour(sheet: Sheet) -> dict[str, Any]:
    if sheet.ac_both_ways:
        descending, ascending = sheet.ac_both_ways
        return {"ac": f"{descending} [{ascending}]"}
    return {} if sheet.ac is None else {"ac": sheet.ac}


ARMOUR_CLASS = SheetKey("ac", _put_armour, _without_armour, _write_armour, ("armour_class",))
