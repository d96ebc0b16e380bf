"""Values in a file that speak for other keys than their own, as `class = "Fighter 5"` does for `level`."""

import re
from typing import Any

from msgspec import Struct

from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.hit_points import HIT_POINTS
from tablesession.parsing.sheets.key_kinds import class_and_level
from tablesession.parsing.sheets.key_table import SCORES, SHEET_KEYS, sheet_key
from tablesession.parsing.sheets.natural_keys import key_meant
from tablesession.parsing.values import key_of
from tablesession.words.text import clean, fold
from tablesession.words.vocabulary import ABILITIES
from tablesession.words.whole_numbers import whole_number

Keys = dict[str, Any]

_HIGHEST_MODIFIER = 5  # that may go without its sign
_DICE = r"[0-9]*d[0-9]+ (?: [ ]?[-+][ ]?[0-9]+ )?"
_POINTS_AND_DICE = (
    rf"(?x) (?P<points> [0-9]{{1,6}} ) [ ]? \( (?P<dice> {_DICE} | [0-9+-]+ (?=[ ]?hd) ) (?: [ ]?hd )? \)",
    rf"(?x) (?P<dice> {_DICE} ) [ ]? \( (?P<points> [0-9]{{1,6}} ) (?: [ ]?hp )? \)",
)
_SCORE_AND_MODIFIER = (
    r"(?x) (?P<score> [0-9]{1,2} ) [ ]? [(\[/] [ ]? (?P<modifier> [-+][0-9]{1,2} | 0 ) [)\]]?",
    r"(?x) (?P<modifier> [-+][0-9]{1,2} ) [ ]? \( (?P<score> [0-9]{1,2} ) \)",
)
_EXCEPTIONAL_STRENGTH = r"18 ?[/(]([0-9]{2}|100)%?\)?"


class Shorthand(Struct, frozen=True):
    plain: Keys  # by written key, what is left of its value; None where nothing is
    gives: Keys  # the other keys that it stands for
    bears_on: tuple[str, ...]  # the keys that cannot be changed in the file while it stays
    notice: str = ""


def shorthands_in(keys: Keys, *, monster: bool) -> list[Shorthand]:
    written = dict(zip(map(sheet_key, keys), keys, strict=True))
    scores = {written[ability]: keys[written[ability]] for ability in ABILITIES if ability in written}
    found = [_scores(scores)]
    if "class" in written:
        found.append(_class(written["class"], keys, keys.get(written.get("level", ""))))
    if monster and "hp" in written:
        found.append(_points(written["hp"], keys))
    if monster and SCORES in written and (stats := stat_line_key(keys)):
        found.append(_stat_line(stats, keys))
    return [shorthand for shorthand in found if shorthand]


def spelt_out(keys: Keys, shorthands: list[Shorthand]) -> Keys:
    """A key that the file has wins over what a shorthand gives."""
    for shorthand in shorthands:
        keys = {key: value for key, value in (keys | shorthand.plain).items() if value is not None}
        for name, value in reversed(shorthand.gives.items()):
            written = next((key for key in keys if sheet_key(key) == sheet_key(name)), None)
            if written is None:
                keys = {name: value} | keys
            elif name == "bonuses" and isinstance(keys[written], dict):
                own = set(map(sheet_key, keys[written]))
                keys[written] = {each: value[each] for each in value if each not in own} | keys[written]
    return keys


def _match(patterns: tuple[str, ...], value: Any) -> re.Match[str] | None:
    if not isinstance(value, str):
        return None
    return next(filter(None, (re.fullmatch(pattern, _tidy(value)) for pattern in patterns)), None)


def _tidy(value: Any) -> str:
    return fold(value).replace("−", "-").replace("–", "-") if isinstance(value, str) else ""


def _class(written: str, keys: Keys, own_level: Any) -> Shorthand | None:
    title, level = class_and_level(clean(keys[written])) if isinstance(keys[written], str) else ("", None)
    if level is None:
        return None
    agrees = own_level is None or whole_number(own_level) == level
    notice = "" if agrees else f"the class says level {level}, but level says otherwise, and is taken."
    return Shorthand({written: title}, {"level": level}, ("class", "level"), notice)


def _points(written: str, keys: Keys) -> Shorthand | None:
    """`59 (7d10+21)`, either way round."""
    found = _match(_POINTS_AND_DICE, keys[written])
    if not found:
        return None
    return Shorthand({written: int(found["points"])}, {"hd": found["dice"]}, (*HIT_POINTS, "hd"))


def _scores(scores: Keys) -> Shorthand | None:
    """A sign makes a modifier, and then a bare 0 or 2 beside it is one too."""
    if all(type(value) is int and value >= 0 for value in scores.values()):
        return None  # as nearly always, and a bestiary has many
    has_a_sign = any(map(_is_signed, scores.values()))
    plain: Keys = {}
    bonuses = {}
    notes = {}
    for written, value in scores.items():
        ability = sheet_key(written)
        number = whole_number(_tidy(value) or value)
        if number is not None:
            if _is_signed(value) or (has_a_sign and number <= _HIGHEST_MODIFIER):
                plain[written] = None
                bonuses[ability] = number
        elif both := _match(_SCORE_AND_MODIFIER, value):
            plain[written] = int(both["score"])
            if int(both["modifier"]) not in _usual_modifiers(plain[written]):
                bonuses[ability] = int(both["modifier"])
        elif ability == "str" and (exceptional := _match((_EXCEPTIONAL_STRENGTH,), value)):
            plain[written] = 18
            notes["exceptional strength"] = f"{int(exceptional[1]) or 100}%"
    if not plain:
        return None
    notice = "exceptional strength plays as 18. For more, write bonuses = { str = 4 }." if notes else ""
    gives = {"bonuses": bonuses} if bonuses else {}
    return Shorthand(plain, gives | notes, (*ABILITIES, "bonuses", *notes), notice)


def _is_signed(value: Any) -> bool:
    number = whole_number(_tidy(value) or value)
    return number is not None and (number < 0 or _tidy(value).startswith(("+", "-")))


def _usual_modifiers(score: int) -> tuple[int, int]:
    sheet = Sheet("", abilities={"str": score})
    return sheet.classic("str"), sheet.modern("str")


def stat_line_key(keys: Keys) -> str | None:
    return next((key for key in keys if key_of(key) == "stats" and isinstance(keys[key], str)), None)


def _stat_line(written: str, keys: Keys) -> Shorthand | None:
    """If it gives no key of a sheet, it is just a note."""
    from tablesession.parsing.statlines.reader import read_stat_line  # slow to import, and seldom needed

    stats = read_stat_line(clean(keys[written])).stats
    if not any(sheet_key(key) in SHEET_KEYS for key, _ in stats):
        return None
    given = {key_meant(key, value) or sheet_key(key) for key, value in keys.items()}
    for name in given & SHEET_KEYS.keys():
        given.update(SHEET_KEYS[name].rivals)
    has_a_maximum = any(sheet_key(key) == "hp" and whole_number(value) for key, value in stats)
    replace_its_points = ("hp", "max_hp") if has_a_maximum else HIT_POINTS
    if not given.isdisjoint(replace_its_points):
        given.update(HIT_POINTS)
    if "save_as" in given:
        given.add("saves")
    if "damage" in given:
        given.add("attacks")
    gives = {key: value for key, value in stats if sheet_key(key) not in given}
    said = [sheet_key(key) if sheet_key(key) in SHEET_KEYS else key for key, _ in stats]
    # Wounds are written beside the line, as `cur_hp`, so only the maximum counts.
    others = [key for key in said if key not in HIT_POINTS]
    rivals = [rival for key in others if key in SHEET_KEYS for rival in SHEET_KEYS[key].rivals]
    return Shorthand({written: None}, gives, (*others, *rivals, "max_hp", "damage", "save_as"))
