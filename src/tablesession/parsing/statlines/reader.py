"""A stat line as the keys of a sheet. Whatever is not understood is kept as text."""

import re

from msgspec.structs import replace

from tablesession.model.attack import Attack
from tablesession.model.sheet import Sheet
from tablesession.parsing.adding.typed_stats import StatLine
from tablesession.parsing.sheets.attack_writing import as_tables
from tablesession.parsing.sheets.hit_points import read_hit_points
from tablesession.parsing.sheets.key_table import is_readable
from tablesession.parsing.statlines.cutting import Part, cut, plain
from tablesession.parsing.statlines.findings import Findings
from tablesession.parsing.statlines.labels import BARE_ARMOUR
from tablesession.parsing.statlines.layouts import labelled
from tablesession.parsing.statlines.parts import read_part
from tablesession.parsing.statlines.prose import as_the_prose_says, described_attacks, split_off_prose
from tablesession.parsing.statlines.routines import printed_attacks
from tablesession.parsing.values import Problems
from tablesession.words.equipment import is_a_natural_weapon, is_a_weapon_word

_NAME_THEN_DICE = re.compile(r"(?:\S+ )?(?P<noun>\w+)(?: [-+]\d+)? \(?\d*d\d")  # short sword +1 (1d6
_SIZES = re.compile(r"(?!1/)\d+\**/\d")  # 6/9, but not a fraction
_OTHER_SIZE = re.compile(r"(?<=\d)/[-+]?\d[-+d\d]*")
_MOST_PARTS = 80  # the rest of a line that has more is one note


def read_stat_line(text: str) -> StatLine:
    head, prose = split_off_prose(plain(text))
    findings = Findings()
    parts = _with_bare_attacks_labelled(_with_soaking_armour_unlabelled(cut(labelled(head))))
    parts = _in_the_first_size(findings, parts)
    for part in parts[:_MOST_PARTS]:
        read_part(findings, part)
    _read_attacks(findings, prose)
    surplus = [f"{part.written} {part.value}," for part in parts[_MOST_PARTS:]]
    if surplus or prose:
        findings.keep(Part("", "", " ".join([*surplus, prose]).strip(" ,")))
    _settle_what_is_implied(findings)
    _keep_clashing_hit_points(findings)
    return StatLine(list(findings.stats.items()), findings.hit_points, findings.remarks, findings.kept)


def _with_soaking_armour_unlabelled(parts: list[Part]) -> list[Part]:
    """In the games that have WIL, Armor comes off damage and is no armour class."""
    if not any(part.written.upper() == "WIL" for part in parts):
        return parts
    return [replace(part, key="") if part.written.lower() in BARE_ARMOUR else part for part in parts]


def _in_the_first_size(findings: Findings, parts: list[Part]) -> list[Part]:
    """Beside `LV 6/9`, `HP 29/42` is a lesser and a greater kind, and nobody is wounded."""
    in_sizes = {part.key for part in parts if _SIZES.match(part.value)}
    if "hp" not in in_sizes or in_sizes.isdisjoint(("level", "hd")):
        return parts
    sized = []
    for part in parts:
        first = _OTHER_SIZE.sub("", part.value) if part.key in ("hp", "attacks") else part.value
        if first != part.value:
            findings.remarks.append(f"{part.written} {part.value}: took the first, {first}")
            findings.keep(part)
        sized.append(replace(part, value=first))
    return sized


def _with_bare_attacks_labelled(parts: list[Part]) -> list[Part]:
    """`claw 1d3, bite 1d6` are attacks where no label gives any. Of weapons, one is chosen."""
    if any(part.key in ("attacks", "damage") for part in parts):
        return parts
    others = []
    text = ""
    for part in parts:
        said = f"{part.written} {part.value}".strip()
        found = None if part.key else _NAME_THEN_DICE.match(said)
        noun = found["noun"].lower() if found else ""
        if is_a_natural_weapon(noun):
            text += f", {said}"
        elif is_a_weapon_word(noun):
            text += f" or {said}"
        else:
            others.append(part)
    text = text.removeprefix(", ").removeprefix(" or ")
    return [*others, Part("attacks", "attacks", text)] if text else parts


def _read_attacks(findings: Findings, prose: str) -> None:
    texts = {key: part.value for key, part in findings.attack_parts.items()}
    printed = printed_attacks(texts.get("attacks", ""), texts.get("damage", ""))
    attacks = as_the_prose_says(printed.attacks, prose) or described_attacks(prose)
    is_read = bool(attacks) and _put_attacks(findings, attacks)
    if is_read:
        findings.remarks += printed.remarks
    for part in findings.attack_parts.values():
        if not is_read or part.key in printed.unread:
            findings.keep(part)
    if any(attack.bonus is not None for attack in attacks):
        # A printed bonus is the whole of it, but a sheet's `to_hit` would be added.
        findings.implied.pop("to_hit", None)


def _put_attacks(findings: Findings, attacks: list[Attack]) -> bool:
    damage = attacks[0].damage
    if attacks == [Attack()]:
        return True
    if attacks == [Attack(damage=damage)] and is_readable("damage", damage):
        findings.stats["damage"] = damage
        return True
    tables = as_tables(attacks)
    if not is_readable("attacks", tables):
        return False
    findings.stats["attacks"] = tables
    return True


def _keep_clashing_hit_points(findings: Findings) -> None:
    trial = Problems()
    read_hit_points(Sheet(""), findings.stats, "", trial, monster=True)
    for key in ("max_hp", "cur_hp"):
        if trial.errors and key in findings.stats:
            findings.keep(Part(key, key, findings.stats.pop(key)))


def _settle_what_is_implied(findings: Findings) -> None:
    stats = findings.stats
    implied = findings.implied
    if "thac0" in stats:
        implied.pop("to_hit", None)
        if "to_hit" in stats:
            findings.keep(Part("to_hit", "to hit", stats.pop("to_hit")))
    points = implied.pop("hp", None)
    if points and "hp" not in stats and "max_hp" not in stats:
        read_part(findings, Part("hp", "hp", points))
    for key, value in implied.items():
        if is_readable(key, value):
            stats.setdefault(key, value)
