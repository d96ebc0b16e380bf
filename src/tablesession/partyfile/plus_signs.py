"""TOML drops the plus of `str = +3`, which is all that tells a modifier from a score."""

import re
from typing import Any

from tablesession.parsing.sheets.key_table import SCORE_HEADINGS, SHEET_KEYS, sheet_key
from tablesession.parsing.values import key_of
from tablesession.words.vocabulary import ABILITIES

_SIGNED = r"(=[ \t]*\+[0-9]{1,3})(?=[\s,}#]|$)"


def marked(text: str) -> str:
    """The text with each signed number made a float, so that its data shows where they stood."""
    return re.sub(_SIGNED, r"\1.0", text) if "+" in text else text


def restore_signs(data: Any, marks: Any, heading: str = "") -> None:
    """Make `"+3"` of each ability that is a float only in `marks`, the data of the marked text."""
    if isinstance(data, list):
        for item, mark in zip(data, marks, strict=True):
            restore_signs(item, mark, heading)
    elif isinstance(data, dict):
        for (key, value), mark in zip(data.items(), marks.values(), strict=True):
            was_signed = type(value) is int and type(mark) is float
            if was_signed and sheet_key(key) in ABILITIES and _holds_scores(heading, data):
                data[key] = f"+{value}"
            else:
                restore_signs(value, mark, key)


def _holds_scores(heading: str, table: dict[str, Any]) -> bool:
    """A sheet or its `stats` does. A note such as `mods = { str = +1 }` stays as it is."""
    has_other_keys = any(key in SHEET_KEYS and key not in ABILITIES for key in map(sheet_key, table))
    return has_other_keys or key_of(heading) in SCORE_HEADINGS or not heading.islower()
