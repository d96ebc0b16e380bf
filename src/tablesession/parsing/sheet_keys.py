"""A sheet to and from its keys, for the party file, `add` and `set` alike."""

import re
from typing import Any

from msgspec import to_builtins

from tablesession.model.sheet import Sheet, Skill
from tablesession.parsing.statline import damage_dice, hit_dice
from tablesession.parsing.values import (
    Problems,
    Reader,
    a_list,
    a_name,
    a_number,
    a_text,
    an_ability,
    anything,
    key_of,
)
from tablesession.refusal import Refusal
from tablesession.words.spelling import nearest
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS

_small = a_number(-999, 999)
_score = a_number(0, 999)


def _two_abilities(value: Any) -> tuple[str, ...]:
    abilities = a_list(an_ability)(re.findall(r"\w+", value) if isinstance(value, str) else value)
    if not len(set(abilities)) == len(abilities) == 2:
        raise Refusal('It needs two different abilities, such as ["dex", "con"].')
    return abilities


def _hit_dice(value: Any) -> str:
    return hit_dice(str(value) if isinstance(value, float) else a_text(value))


def _percent(value: Any) -> int:
    return _score(value.rstrip("% ") if isinstance(value, str) else value)


PLAIN: dict[str, Reader[Any]] = {
    "name": a_name,
    "class": a_text,
    "level": _score,
    "hd": _hit_dice,
    "ac": _small,
    "dv": _small,
    "to_hit": _small,
    "thac0": _small,
    "attack_ability": an_ability,
    "damage": lambda value: damage_dice(a_text(value)),
    "initiative": _small,
    "morale": _score,
    "training": _small,
    "aspect": an_ability,
    "normal": _two_abilities,
}
HIT_POINTS = ("hp", "max_hp", "cur_hp")
GROUPS = ("bonuses", "saves", "skills", "counters")
KEYS = (*PLAIN, *HIT_POINTS, *ABILITIES, *GROUPS)

_SPELLINGS = ABILITY_WORDS | {
    spelling: key
    for key, spellings in {
        "hp": "hit_points hitpoints",
        "max_hp": "hp_max maxhp max_hit_points",
        "cur_hp": "current_hp hp_current",
        "ac": "armour_class",
        "hd": "hit_dice",
        "level": "lvl",
        "morale": "ml",
        "damage": "dmg",
        "initiative": "init",
        "saves": "saving_throws",
        "abilities": "stats ability_scores attributes",
    }.items()
    for spelling in spellings.split()
}


def sheet_key(written: str) -> str:
    """The usual spelling of a key."""
    return _SPELLINGS.get(key_of(written), key_of(written))


def is_sheet_key(written: str) -> bool:
    return sheet_key(written) in (*KEYS, "abilities")


def slip_for(written: str) -> str | None:
    """The key of which this one looks like a misspelling."""
    near = nearest(key_of(written), [*KEYS, *_SPELLINGS], 0.8)
    return sheet_key(near) if near else None


def read_sheet(raw: dict[str, Any], place: str, problems: Problems, *, monster: bool = False) -> Sheet:
    """A monster's hit points may be dice."""
    fields: dict[str, Any] = {"name": "", "abilities": {}, "extra": {}}
    given: dict[str, Any] = {}
    for key, written, value in problems.items(place, _scores_lifted(raw, place, problems), sheet_key):
        here = f"{place}, {written}"
        given[key] = value
        if key in PLAIN:
            _keep(fields, "class_" if key == "class" else key, problems.read(here, value, PLAIN[key]))
        elif key in ABILITIES:
            _keep(fields["abilities"], key, problems.read(here, value, _score))
        elif key in GROUPS:
            fields[key] = _read_group(key, value, here, problems)
        elif key not in HIT_POINTS:
            _keep(fields["extra"], written, problems.read(here, value, anything))
    sheet = Sheet(**fields | _hit_points(given, place, problems, monster))
    _cross_check(sheet, place, problems)
    for written in list(sheet.extra)[:100]:
        if (meant := slip_for(written)) and meant not in (*given, "abilities"):
            problems.notices.append(f'{place}: "{written}" is kept as a note. Did you mean {meant}?')
    return sheet


def _keep(fields: dict[str, Any], key: str, value: Any) -> None:
    if value is not None:
        fields[key] = value


def _scores_lifted(raw: dict[str, Any], place: str, problems: Problems) -> dict[str, Any]:
    """The sheet with the scores under `abilities` or `stats` brought up beside its other keys."""
    flat: dict[str, Any] = {}
    for written, value in raw.items():
        nested = sheet_key(written) == "abilities" and isinstance(value, dict)
        for key, item in value.items() if nested else [(written, value)]:
            if key in flat:
                problems.add(place, f"found {key} twice. Keep one.")
            flat[key] = item
    return flat


def _read_group(key: str, value: Any, place: str, problems: Problems) -> dict[str, Any]:
    if key == "bonuses":
        return {
            ability: bonus
            for _, written, item in problems.items(place, value, sheet_key)
            if (ability := problems.read(place, written, an_ability))
            and (bonus := problems.read(f"{place}, {written}", item, _small)) is not None
        }
    if key == "skills":
        skills = problems.named(place, value, lambda item: item)
        return {name: _read_skill(item, f"{place}, {name}", problems) for name, item in skills.items()}
    return problems.named(place, value, a_number(0) if key == "counters" else _small)


def _read_skill(value: Any, place: str, problems: Problems) -> Skill:
    if not isinstance(value, dict):
        value = {"percent" if isinstance(value, str) and "%" in value else "ranks": value}
    readers: dict[str, Reader[Any]] = {"ability": an_ability, "ranks": _small, "percent": _percent}
    return Skill(**problems.fields(place, value, readers))


def _hit_points(given: dict[str, Any], place: str, problems: Problems, monster: bool) -> dict[str, Any]:
    written = {key: given[key] for key in HIT_POINTS if key in given}
    first = next(iter(written.values()), None)
    if monster and len(written) == 1 and isinstance(first, str) and re.search(r"[dD][0-9]", first):
        return {"hd": problems.read(f"{place}, hp", first, _hit_dice)}
    if isinstance(both := written.get("hp"), str) and "/" in both:
        if len(written) > 1:
            problems.add(place, f"found hp as current/maximum, and {list(written)[1]} too. Keep one.")
        written = dict(zip(("hp", "max_hp"), both.split("/", 1), strict=True))
    numbers = {key: problems.read(f"{place}, {key}", value, a_number()) for key, value in written.items()}
    if not numbers or None in numbers.values():
        return {}
    if len(numbers) == 3 and numbers["hp"] not in (numbers["cur_hp"], numbers["max_hp"]):
        problems.add(place, "found hp, cur_hp and max_hp, all different. Keep two: current and maximum.")
    most = numbers.get("max_hp", numbers.get("hp", numbers.get("cur_hp"))) or 0
    now = numbers.get("cur_hp", numbers.get("hp")) if len(numbers) > 1 else None
    if most < 1 or (now or 0) > most:
        found = most if now is None else f"{now}/{most}"
        problems.add(f"{place}, hp", f"found {found}. The maximum needs to be at least 1, and at least hp.")
    return {"hp": now, "max_hp": most}


def _cross_check(sheet: Sheet, place: str, problems: Problems) -> None:
    if sheet.thac0 is not None and sheet.to_hit not in (None, 20 - sheet.thac0):
        problems.add(place, "found both thac0 and to_hit, and they disagree. Keep one.")
    if sheet.aspect in sheet.normal:
        problems.add(place, f"found {sheet.aspect} as both aspect and normal. It can be only one.")


def write_sheet(sheet: Sheet) -> dict[str, Any]:
    """The sheet in its usual keys, which read back to the same sheet."""
    keys: dict[str, Any] = {}
    for key, value in to_builtins(sheet).items():
        if key in ("abilities", "extra"):
            keys |= value
        else:
            keys[key.rstrip("_")] = list(value) if key == "normal" else value
    return keys


def own_key(keys: dict[str, Any], typed: str) -> str | None:
    """The key as the sheet spells it."""
    return next((key for key in keys if fold(key) == fold(typed)), None)
