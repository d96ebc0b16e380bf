"""Every key of a sheet, in one table. A new key is one more entry, with the format that reserves it."""

import re
from typing import Any

from msgspec.structs import replace

from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.hit_points import HIT_DICE, hit_point_key
from tablesession.parsing.sheets.key_fighting import ATTACKS, DAMAGE, SAVES, WEAPONS
from tablesession.parsing.sheets.key_kinds import SheetKey, field_key, group_key, put_class, score_key
from tablesession.parsing.sheets.key_numbers import ARMOUR_CLASS, printed
from tablesession.parsing.sheets.key_packs import COUNTERS, GEAR, SHARE, SPELLS, XP_BONUS
from tablesession.parsing.sheets.key_skills import read_skills
from tablesession.parsing.sheets.save_text import read_save_as
from tablesession.parsing.values import (
    Problems,
    a_list,
    a_name,
    a_number,
    a_score,
    a_small_number,
    a_text,
    an_ability,
    key_of,
    some_dice,
)
from tablesession.refusal import Refusal
from tablesession.words.spelling import nearest
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS


def _two_abilities(value: Any) -> tuple[str, ...]:
    if isinstance(value, str):
        value = re.findall(r"\w+", value)
    abilities = a_list(an_ability)(value)
    if len(abilities) != 2 or abilities[0] == abilities[1]:
        raise Refusal('It needs two different abilities, such as ["dex", "con"].')
    return abilities


def _bonuses(_sheet: Sheet, value: Any, place: str, problems: Problems) -> dict[str, int]:
    bonuses = {}
    for _, written, item in problems.items(place, value, sheet_key):
        ability = problems.read(place, written, an_ability)
        if ability is None:
            continue
        bonus = problems.read(f"{place}, {written}", item, a_small_number)
        if bonus is not None:
            bonuses[ability] = bonus
    return bonuses


def _a_hit_die(value: Any) -> str:
    """A bare `8` is a d8."""
    written = a_text(value)
    return some_dice(f"d{written}" if written.isdigit() else written)


def _keep_name(_sheet: Sheet) -> Sheet:
    raise Refusal('A creature needs a name. Give another in place of "none".')


def _words_for(ability: str) -> list[str]:
    return [word for word, meant in ABILITY_WORDS.items() if meant == ability]


# A saved sheet has its keys in this order.
_TABLE = (
    replace(field_key("name", a_name), take_off=_keep_name),
    replace(field_key("class", a_text, field="class_"), put=put_class),
    field_key("level", a_score, "lvl"),
    hit_point_key("hp", "hit_points", "hitpoints"),
    hit_point_key("max_hp", "hp_max", "maxhp", "max_hit_points"),
    hit_point_key("cur_hp", "current_hp", "hp_current"),
    field_key("temp_hp", a_number(0), "temporary_hp", since=2),
    HIT_DICE,
    ARMOUR_CLASS,
    field_key("dv", a_small_number),
    field_key("to_hit", a_small_number, rivals=("thac0",)),
    field_key("thac0", printed(a_small_number), rivals=("to_hit",)),
    field_key("attack_ability", an_ability),
    DAMAGE,
    ATTACKS,
    WEAPONS,
    field_key("initiative", a_small_number, "init"),
    field_key("morale", printed(a_score), "ml"),
    field_key("training", a_small_number),
    field_key("aspect", an_ability),
    field_key("normal", _two_abilities),
    *(score_key(ability, *_words_for(ability)) for ability in ABILITIES),
    group_key("bonuses", _bonuses),
    SAVES,
    field_key("save_as", read_save_as, "saves_as", since=2),
    group_key("skills", read_skills),
    COUNTERS,
    GEAR,
    SPELLS,
    SHARE,
    XP_BONUS,
    field_key("next_level", a_number(0), since=2),
    field_key("hit_die", _a_hit_die, since=2),
)
GROUPS = ("bonuses", "saves", "skills", "counters")

# Under one of these headings, a table holds more of the sheet's own keys.
SCORES = "abilities"
SCORE_HEADINGS = (SCORES, "stats", "ability_scores", "attributes")

SHEET_KEYS: dict[str, SheetKey] = {key.name: key for key in _TABLE}


def _usual_spellings() -> dict[str, str]:
    usual = {heading: SCORES for heading in SCORE_HEADINGS if heading != SCORES}
    for key in _TABLE:
        usual |= dict.fromkeys((key.name, *key.spellings), key.name)
    return usual


SPELLINGS = _usual_spellings()


def sheet_key(written: str) -> str:
    """The usual spelling of a key."""
    key = key_of(written)
    return SPELLINGS.get(key, key)


def slip_for(written: str) -> str | None:
    """The key of which this one looks like a misspelling."""
    near = nearest(key_of(written), SPELLINGS, 0.8)
    return sheet_key(near) if near else None


def check_agreement(sheet: Sheet, place: str, problems: Problems) -> None:
    """Find the keys that can each be read, and cannot both be true."""
    if sheet.thac0 is not None and sheet.to_hit not in (None, 20 - sheet.thac0, 19 - sheet.thac0):
        problems.add(place, "found both thac0 and to_hit, and they disagree. Keep one.")
    if sheet.aspect in sheet.normal:
        problems.add(place, f"found {sheet.aspect} as both aspect and normal. It can be only one.")


def put_key(sheet: Sheet, key: SheetKey, value: Any, place: str, problems: Problems) -> Sheet:
    """The sheet with one value on it. What cannot be read goes to the problems."""
    changed = problems.read(place, value, lambda written: key.put(sheet, written, place, problems))
    return changed or sheet


def is_readable(key: str, value: Any) -> bool:
    if key == SCORES:
        return False
    trial = Problems()
    put_key(Sheet(""), SHEET_KEYS[key], value, key, trial)
    return not trial.errors
