"""Reading each kind of part of a stat line. One that refuses, or answers False, has its part kept as text."""

import re
from collections.abc import Callable
from contextlib import suppress

from tablesession.dice.notation import parse_dice
from tablesession.parsing.adding.typed_stats import ROLLED
from tablesession.parsing.sheets.key_table import SHEET_KEYS, is_readable, sheet_key
from tablesession.parsing.sheets.printed_dice import damage_dice
from tablesession.parsing.sheets.save_text import read_save_as, read_saves
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.sheets.typed_changes import Quoted
from tablesession.parsing.statlines import numbers
from tablesession.parsing.statlines.brackets import outside
from tablesession.parsing.statlines.cutting import Part
from tablesession.parsing.statlines.findings import Findings
from tablesession.parsing.statlines.numbers import Found
from tablesession.parsing.typed.line import NUMBER, unquoted
from tablesession.refusal import Refusal
from tablesession.rules.experience import BY_HIT_POINT
from tablesession.words.save_names import class_letter
from tablesession.words.vocabulary import ABILITIES

_XP = re.compile(r"\d{1,3}(?:[, ]\d{3}){1,2}(?!\d)|\d{1,9}")  # with or without its thousands set off
_XP_BY_CHALLENGE = re.compile(
    rf"XP[ ] (?P<after> {_XP.pattern} ) | (?<![\d,]) (?P<before> {_XP.pattern} ) [ ]?XP", re.VERBOSE
)
_DICE = re.compile(r"[1-9]?\d{0,2}d[1-9]\d{0,2}(?:[dk][lh]\d?)?(?: ?[-+*x×] ?\d{1,4})?")  # 4d6kh3+1
_DICE_THEN_POINTS = re.compile(rf"(?P<dice>{_DICE.pattern}) ?\((?P<points>\d{{1,4}})\)")  # 2d8 (9)
_WORD_FOR_MORALE = re.compile(r"[^\W\d]+ \((?=\d)")  # steady (12)
_SKILL = re.compile(r"(?P<name> [A-Za-z][A-Za-z ]{0,30} ) [ ] (?P<bonus> [-+][0-9]{1,2} )", re.VERBOSE)
_NO_SUCH_SAVE = re.compile(r"\b\w+ (?:n/a|immune|-)(?:, |$)", re.IGNORECASE)  # Will n/a
_NO_CLASS = re.compile(r"0[- ](?:level )?human|normal m[ae]n|level 0", re.IGNORECASE)


def read_part(findings: Findings, part: Part) -> None:
    if (part.key, part.value) == ROLLED:
        findings.stats.update([ROLLED])
        return
    reader = _READERS.get(part.key.partition(".")[0], _number)
    with suppress(Refusal):
        if part.value and part.key not in findings.stats and reader(findings, part):
            return
    findings.keep(part)


def _number(findings: Findings, part: Part) -> bool:
    return findings.put(part.key, numbers.first_number(part.value), part)


def _ability(findings: Findings, part: Part) -> bool:
    if _DICE.fullmatch(part.value):
        dice = parse_dice(part.value)
        can_be_rolled = is_readable(part.key, dice.least) and is_readable(part.key, dice.most)
        if can_be_rolled:
            findings.stats[part.key] = part.value
        return can_be_rolled
    if part.value.startswith(("+", "-")):
        return _modifier(findings, part)
    return _number(findings, part)


def _modifier(findings: Findings, part: Part) -> bool:
    found = numbers.first_number(part.value)
    ability = part.key.removeprefix("bonuses.")
    if not found or not is_readable("bonuses", {ability: found.value}):
        return False
    bonuses = findings.stats.setdefault("bonuses", {})
    if ability in bonuses:
        return False
    bonuses[ability] = found.value
    findings.mind_the_rest(found, part)
    return True


def _own(findings: Findings, part: Part) -> bool:
    """Any key of a sheet may stand in a stat line, and any other word is a note."""
    key = sheet_key(part.written)
    if key in findings.stats or not part.written:
        return False
    value = unquoted(part.value)
    if key in SHEET_KEYS:
        for bare in (value, outside(value)):
            if is_readable(key, bare):
                findings.stats[key] = bare if value == part.value else Quoted(bare)
                return True
    is_a_class = len(part.written) > len("MU") and class_letter(part.written)
    if is_a_class and "level" not in findings.stats and is_readable("level", value):  # Fighter 8
        findings.stats |= {"class": part.written, "level": value}
        return True
    is_an_amount = _DICE.fullmatch(part.value) or NUMBER.fullmatch(part.value)
    if not is_an_amount or is_sheet_key(key) or not findings.add_note(part.written, part.value):
        return False
    findings.kept.append(part.written)
    return True


def _armour(findings: Findings, part: Part) -> bool:
    if both := numbers.both_armours(part.value):
        return findings.put("ac", Found(f"{both.descending} [{both.ascending}]", both.rest), part)
    return _number(findings, part)


def _ascending_armour(findings: Findings, part: Part) -> bool:
    found = numbers.first_number(part.value)
    if found and "ac" in findings.stats:
        found = Found(f"{findings.stats['ac']} [{found.value}]", found.rest)
    return findings.put("ac", found, part)


def _hit_dice(findings: Findings, part: Part) -> bool:
    if points := numbers.points_for_dice(part.value):
        amount = damage_dice(points.value)
        findings.implied["hd" if "d" in amount else "hp"] = amount
        return True
    listed, text = numbers.take_points_aside(part.value)
    if listed:
        findings.implied["hp"] = listed
    if bonus := re.search(r"\((\+\d{1,2})\)", text):
        findings.implied["to_hit"] = bonus[1]
    return findings.put("hd", numbers.hit_dice(text), part)


def _points(findings: Findings, part: Part) -> bool:
    if found := _DICE_THEN_POINTS.fullmatch(part.value):
        findings.implied["hd"] = found["dice"].replace(" ", "")
        return findings.put("hp", Found(found["points"], ""), part)
    if _DICE.fullmatch(part.value):
        if "hd" in findings.stats or not is_readable("hd", part.value):
            return False
        findings.stats["hp"] = part.value
        return True
    if re.fullmatch(r"\d+/\d+", part.value) and is_readable("hp", part.value):
        return findings.put("hp", Found(part.value, ""), part)
    listed, rest = numbers.listed_points(part.value)
    if not listed or min(listed) < 1:
        return False
    dice = numbers.dice_aside(rest)
    if dice and is_readable("hd", dice.value):
        findings.implied["hd"] = dice.value
        rest = dice.rest
    if len(listed) > 1:
        findings.hit_points = listed
    return findings.put("hp", Found(str(listed[0]), rest), part)


def _to_hit(findings: Findings, part: Part) -> bool:
    """A high number with no sign is what the die must show, and no bonus."""
    is_a_target = re.match(r"[12]\d\b", part.value) and part.written.lower().startswith("to")
    if is_a_target:
        return "thac0" not in findings.stats and findings.put("thac0", numbers.first_number(part.value), part)
    return _number(findings, part)


def _base_attack(findings: Findings, part: Part) -> bool:
    """It is only implied, as an attack's printed bonus holds it already."""
    found = numbers.first_number(part.value)
    if not found or "to_hit" in findings.implied or not is_readable("to_hit", found.value):
        return False
    findings.implied["to_hit"] = found.value
    findings.mind_the_rest(found, part)
    return True


def _morale(findings: Findings, part: Part) -> bool:
    if part.value.startswith(("+", "-")):
        return False  # a bonus on some other game's table, and no score for 2d6
    worded = _WORD_FOR_MORALE.match(part.value)
    text = part.value[worded.end() :] if worded else part.value
    return findings.put("morale", numbers.first_number(text), part)


def _saves(findings: Findings, part: Part) -> bool:
    if "save_as" in findings.stats:
        return False
    whole = _NO_CLASS.sub("NH", part.value)
    first = re.split(r" or |, (?=[a-z\d])", outside(_NO_SUCH_SAVE.sub("", whole)))[0]
    for text in (whole, outside(whole), first):
        for key, reader in (("saves", read_saves), ("save_as", read_save_as)):
            with suppress(Refusal):
                reader(text)
                findings.stats[key] = text
                if text not in (whole, outside(whole)) and not _NO_SUCH_SAVE.search(whole):
                    findings.remarks.append(f"{part.written} {part.value}: took the first, {text}")
                return text == whole
    return False


def _xp(findings: Findings, part: Part) -> bool:
    found = BY_HIT_POINT.match(part.value) or _XP.match(part.value)
    if not found or not _note_xp(findings, found[0]):
        return False
    findings.mind_the_rest(Found(found[0], part.value[found.end() :]), part)
    return True


def _note_xp(findings: Findings, text: str) -> bool:
    if BY_HIT_POINT.fullmatch(text):
        return findings.add_note("XP", Quoted(text))
    return findings.add_note("XP", int(re.sub("[, ]", "", text)))


def _challenge(findings: Findings, part: Part) -> bool:
    """It is kept as text, whether or not it gives the XP."""
    if found := _XP_BY_CHALLENGE.search(part.value):
        _note_xp(findings, found["after"] or found["before"])
    elif "/" in part.written:
        _, _, worth = part.value.partition("/")
        if found := BY_HIT_POINT.search(worth) or _XP.search(worth):
            _note_xp(findings, found[0])
    return False


def _attack_part(findings: Findings, part: Part) -> bool:
    return findings.attack_parts.setdefault(part.key, part) is part


def _note(findings: Findings, part: Part) -> bool:
    """Of all that is only noted, a list of skills with their bonuses can be rolled."""
    if part.written.lower() != "skills" or "skills" in findings.stats:
        return False
    skills = {}
    for written in part.value.split(","):
        found = _SKILL.fullmatch(written.strip(" ."))
        if not found:
            return False
        skills[found["name"].lower()] = int(found["bonus"])
    if not is_readable("skills", skills):
        return False
    findings.stats["skills"] = skills
    return True


# Any other label has a number after it.
_READERS: dict[str, Callable[[Findings, Part], bool]] = {
    "": _own,
    "ac": _armour,
    "aac": _ascending_armour,
    "hd": _hit_dice,
    "hp": _points,
    "attacks": _attack_part,
    "damage": _attack_part,
    "saves": _saves,
    "to_hit": _to_hit,
    "base_attack": _base_attack,
    "morale": _morale,
    "bonuses": _modifier,
    "xp": _xp,
    "challenge": _challenge,
    "note": _note,
    **dict.fromkeys(ABILITIES, _ability),
}
