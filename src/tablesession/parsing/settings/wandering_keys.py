"""The keys of `[wandering]`, and of the named sets under it."""

import re
from typing import Any

from tablesession.model.wandering import MAIN, Wandering
from tablesession.parsing.settings.spellings import setting_key
from tablesession.parsing.settings.time_values import a_fixed_time, a_written_chance
from tablesession.parsing.values import Problems, Reader, a_list, a_name, a_switch, a_text, key_of, some_dice
from tablesession.refusal import Refusal
from tablesession.words.text import clean, clean_lines, fold

SWITCHES = ("now", "on", "off")  # what `wandering` takes beside the name of a set


def _some_rows(value: Any) -> tuple[str, ...] | str:
    """Rows by range are kept as numbered lines, so that an edit or a save takes them whole."""
    if isinstance(value, dict):
        from tablesession.words.table_rows import parse_span  # most games have a plain list

        lines = []
        for numbers, text in value.items():
            for part in clean(numbers).split(","):
                parse_span(part)
                lines.append(f"{part.strip()}: {a_text(text) or 'nothing'}\n")
        return "".join(lines)
    is_pasted = isinstance(value, str) and "\n" in value.strip()
    is_one_range = isinstance(value, str) and value.endswith("\n") and re.match(r"[-+0-9 ]+: ", value)
    if is_pasted or is_one_range:
        return clean_lines(value) + "\n"
    return a_list(a_text)(value)


WANDERING_KEYS: dict[str, Reader[Any]] = {
    "every": a_fixed_time,
    "resting": a_fixed_time,
    "chance": a_written_chance,
    "roll": some_dice,
    "table": _some_rows,
}


def split_sets(value: Any, problems: Problems) -> tuple[Any, dict[str, Any]]:
    """The keys of the unnamed set, and those of each named one.

    The first is None where only named sets are written, and False after `main = false`.
    """
    if not isinstance(value, dict):
        return value, {}
    own: dict[str, Any] = {}
    named = {}
    is_on = None
    for written, item in value.items():
        if fold(written) == MAIN and isinstance(item, dict):
            own |= item
            is_on = True
        elif fold(written) == MAIN:
            is_on = problems.read(f"[wandering], {MAIN}", item, a_switch)
        elif isinstance(item, dict) and not _is_rows(written, item):
            named[written] = item
        else:
            own[written] = item
    if is_on is False:
        return False, named
    return (own if is_on or own or not named else None), named


def _is_rows(written: str, keys: dict[str, Any]) -> bool:
    """`[wandering.monsters]` may be a table by ranges, or a set of that name."""
    if key_of(written) in WANDERING_KEYS:
        return True
    return setting_key(written) == "table" and WANDERING_KEYS.keys().isdisjoint(map(setting_key, keys))


def a_set_name(value: Any) -> str:
    name = a_name(value)
    if fold(name) in SWITCHES:
        raise Refusal(f"`wandering {fold(name)}` is a command. Give this set another name.")
    return name


def check_rows(place: str, rules: Wandering, problems: Problems) -> None:
    """A gap or an overlap shows only once the rows and their dice are both known."""
    is_a_plain_list = rules.roll is None and isinstance(rules.table, tuple)
    if is_a_plain_list or len(rules.table) <= 1:  # one entry needs no dice, and may be a table's name
        return
    from tablesession.rules.random_tables import rows_as_table  # most games have a plain list

    try:
        rows_as_table(rules.written_rows, rules.roll)
    except Refusal as refusal:
        problems.add(f"{place}, table", str(refusal))
