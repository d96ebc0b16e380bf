"""A stat line pasted into the character form, as values by key."""

import re
from typing import Any

from tablesession.commands.interpreter import LONGEST_LINE
from tablesession.model.sheet import Sheet
from tablesession.parsing.adding.class_words import class_and_level
from tablesession.parsing.adding.typed_stats import read_book_line
from tablesession.parsing.sheets.attack_writing import write_attacks
from tablesession.parsing.sheets.key_table import SHEET_KEYS, put_key, sheet_key
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.values import Problems
from tablesession.refusal import Refusal
from tablesession.words.text import clean
from tablesession.words.vocabulary import ABILITIES

_SIX_NUMBERS = re.compile(r"\d{1,2}(?:[\s,;/]+\d{1,2}){5}")
_END_OF_A_PART = re.compile(r"[,;:()\n]")
_BEFORE_A_LABEL = re.compile(r"\n(?=[\w *]{1,20}:)")
_KEY_AND_NEXT_LETTER = re.compile(
    r"""
    \b (?=                                       # looking ahead, so that every word is tried
        ( (?: armou?r | hit ) [ ] \w+ | \w+ )    # a key,
        [*:= ]+ ( \S )                           # and how its value starts
    )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_FIGURES = ("hp", "ac", *ABILITIES)


def read_pasted_sheet(text: str) -> dict[str, Any]:
    """Empty unless the text gives two of the form's figures, for it is then one field's own text."""
    text = "\n".join(map(clean, text.strip().splitlines()))
    if len(text) > LONGEST_LINE:
        return {}
    if _SIX_NUMBERS.fullmatch(text):
        return dict(zip(ABILITIES, re.findall(r"\d+", text), strict=True))
    heading, rest = _split_heading(text)
    try:
        stats = read_book_line(_in_one_line(rest)).stats
    except Refusal:
        return {}
    values = {sheet_key(key) if is_sheet_key(key) else key: value for key, value in stats}
    if isinstance(values.get("attacks"), list):
        values["attacks"] = _as_typed(values["attacks"])
    figures = [key for key in values if key in _FIGURES]
    return _who(heading) | values if len(figures) > 1 else {}


def _in_one_line(text: str) -> str:
    parted = _BEFORE_A_LABEL.sub("; ", text)
    return " ".join(parted.split())


def _as_typed(attacks: list[Any]) -> Any:
    sheet = put_key(Sheet(""), SHEET_KEYS["attacks"], attacks, "attacks", Problems())
    return write_attacks(sheet.attacks) if sheet.attacks else attacks


def _split_heading(text: str) -> tuple[str, str]:
    """The heading is whatever stands before the first key of a sheet that has a value."""
    for word in _KEY_AND_NEXT_LETTER.finditer(text):
        key, next_letter = word.groups()
        is_a_figure = next_letter.isdigit() or next_letter in "+-"
        is_a_stat = is_a_figure and (is_sheet_key(key) or key == "S") and sheet_key(key) != "level"
        if is_a_stat or sheet_key(key) in ("name", "class"):
            return text[: word.start()], text[word.start() :]
    return "", text


def _who(heading: str) -> dict[str, str]:
    """`Hild, Fighter 3` gives a name, a class and a level."""
    parts = [part.strip("*_#-. ") for part in _END_OF_A_PART.split(heading)]
    values: dict[str, str] = {}
    others = []
    for part in filter(None, parts):
        class_, level = class_and_level(part)
        if not level:
            others.append(part)
            continue
        values["level"] = level
        if class_:
            values["class"] = class_
    for key in ("name", "class"):
        if others and key not in values:
            values[key] = others.pop(0)
    if others:
        values["about"] = ", ".join(others)
    return values
