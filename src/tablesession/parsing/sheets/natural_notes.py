"""Bringing the notes under natural keys into play, or setting them aside for good.

No sheet keeps such a note under its own name. Whether it was alive would then hang on the keys beside it,
which play changes, and a saved file would be read as another sheet than the one that was saved.
"""

from collections.abc import Collection, Iterable
from typing import Any

from msgspec.structs import replace

from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.key_kinds import without
from tablesession.parsing.sheets.key_table import SHEET_KEYS, check_agreement, put_key, sheet_key
from tablesession.parsing.sheets.natural_keys import is_natural, key_meant, refills
from tablesession.parsing.values import Problems, anything, key_of
from tablesession.words.coins import counter_among
from tablesession.words.text import clean

_NOTE = " note"


def with_natural_keys(sheet: Sheet, given: Collection[str] = ()) -> Sheet:
    """`given` are the keys that were written beside the notes, which win even where they are empty."""
    natural = [(written, note) for written, note in sheet.extra.items() if is_natural(written, note)]
    # Loose counters come last, as a list under `inventory` wins over them just as one under `gear` does.
    for written, note in sorted(natural, key=lambda pair: refills(*pair)):
        bare = replace(sheet, extra=without(sheet.extra, written))
        sheet = _alive(bare, written, note, given) or _set_aside(bare, written, note)
    return sheet


def notes_for(written: str, names: Iterable[str]) -> list[str]:
    """Those of the names under which this key may have been set aside."""
    return [name for name in names if name.startswith(clean(written) + _NOTE)]


def set_aside_as(written: str, value: Any, sheet: Sheet) -> str | None:
    """The note that a key became, of the entry that this sheet was read from."""
    names = notes_for(written, sheet.extra)
    if not names or not is_natural(written, value):
        return None
    return next((name for name in reversed(names) if sheet.extra[name] == anything(value)), None)


def _alive(sheet: Sheet, written: str, note: Any, given: Collection[str]) -> Sheet | None:
    """None if the sheet says this already, or says otherwise."""
    if name := key_meant(written, note):
        is_taken = name in map(sheet_key, (*given, *sheet.extra)) or bool(SHEET_KEYS[name].write(sheet))
    else:
        name, note = "counters", {written: note}
        is_taken = counter_among(written, sheet.tallies) is not None
    trial = Problems()
    alive = put_key(sheet, SHEET_KEYS[name], note, "", trial)
    check_agreement(alive, "", trial)
    return None if is_taken or trial.errors else alive


def _set_aside(sheet: Sheet, written: str, note: Any) -> Sheet:
    name = written + _NOTE
    while key_of(name) in map(key_of, sheet.extra):
        name += _NOTE
    return replace(sheet, extra=sheet.extra | {name: note})
