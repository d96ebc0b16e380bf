"""Sheet keys as a later format might reserve them, to test what becomes of older notes under them."""

from msgspec.structs import replace

from tablesession.parsing.sheets.key_kinds import SheetKey, field_key
from tablesession.parsing.sheets.key_table import SHEET_KEYS, SPELLINGS
from tablesession.parsing.values import a_list, a_name, a_number
from tablesession.partyfile.read import top_keys_of
from tablesession.partyfile.read_cache import readings
from tablesession.refusal import Refusal


def _put_kit(sheet, value, _place, _problems):
    items = a_list(a_name)(value)
    if any(item in sheet.counters for item in items):
        raise Refusal("One of these is a counter already.")
    return replace(sheet, counters=sheet.counters | dict.fromkeys(items, 1))


# `kit = ["rope"]` fills counters, and `defence = 3` is the field `dv`.
KIT = SheetKey("kit", _put_kit, lambda sheet: sheet, lambda _: {}, spellings=("baggage",), since=2)
DEFENCE = replace(field_key("defence", a_number(), field="dv", since=2), write=lambda _: {})


def forget_readings():
    readings.clear()
    top_keys_of.cache_clear()


def reserve(monkeypatch, *keys):
    forget_readings()  # a later release runs in a process of its own
    for key in keys:
        monkeypatch.setitem(SHEET_KEYS, key.name, key)
        for spelling in (key.name, *key.spellings):
            monkeypatch.setitem(SPELLINGS, spelling, key.name)
