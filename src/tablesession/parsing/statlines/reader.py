"""A stat line as the keys of a sheet. Whatever is not understood is kept as text."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec import to_builtins

from tablesession.model.attack import Attack
from tablesession.parsing.key_table import SHEET_KEYS, sheet_key
from tablesession.parsing.line import unquoted
from tablesession.parsing.save_text import read_save_as, read_saves
from tablesession.parsing.sheet_keys import is_sheet_key
from tablesession.parsing.statline import damage_dice
from tablesession.parsing.statlines import numbers
from tablesession.parsing.statlines.brackets import outside
from tablesession.parsing.statlines.cutting import Part, cut, plain
from tablesession.parsing.statlines.layouts import labelled
from tablesession.parsing.statlines.numbers import Found
from tablesession.parsing.statlines.prose import described_attacks, split_off_prose
from tablesession.parsing.statlines.routines import printed_attacks
from tablesession.parsing.typed_changes import Quoted
from tablesession.parsing.typed_stats import StatLine, is_readable
from tablesession.refusal import Refusal
from tablesession.words.vocabulary import ABILITIES

_XP = re.compile(r"\d{1,3}(?:,\d{3})+|\d{1,9}")
_XP_BY_CHALLENGE = re.compile(
    r"""  XP[ ] (?P<after> \d[\d,]{0,11} ) | (?<![\d,]) (?P<before> \d[\d,]{0,11} ) [ ]?XP""", re.VERBOSE
)
_DICE = re.compile(r"\d*d\d[\dd+\-*x× klh]*")


def read_stat_line(text: str, *, ascending: bool) -> StatLine:
    head, prose = split_off_prose(plain(text))
    reading = _Reading(ascending=ascending)
    for part in cut(labelled(head)):
        reading.read(part)
    reading.finish(prose)
    return StatLine(list(reading.stats.items()), reading.hit_points, reading.remarks, reading.kept)


class _Reading:
    def __init__(self, *, ascending: bool) -> None:
        self.ascending = ascending
        self.stats: dict[str, Any] = {}
        self.hit_points: list[int] = []
        self.remarks: list[str] = []
        self.kept: list[str] = []
        self._attack_parts: dict[str, Part] = {}
        self._implied: dict[str, Any] = {}  # what an aside gives, unless a label does
        self._notes: dict[str, str] = {}  # the written keys, by their usual spelling

    def read(self, part: Part) -> None:
        reader = _READERS.get(part.key.partition(".")[0], _Reading._number)
        if part.key in self.stats or not part.value or not reader(self, part):
            self.keep(part)

    def keep(self, part: Part) -> None:
        name = part.written or "notes"
        value = unquoted(part.value)
        if not value:
            name, value = "notes", part.written
        if is_sheet_key(name) or part.key not in ("", "note", "challenge"):
            name += " note"
        name = self._notes.setdefault(sheet_key(name), name)
        if name in self.stats:
            value = f"{self.stats[name]}; {value}"
        else:
            self.kept.append(name)
        self.stats[name] = Quoted(value)

    def finish(self, prose: str) -> None:
        self._finish_attacks(prose)
        if prose:
            self.keep(Part("", "", prose))
        if "thac0" in self.stats:
            self.stats.pop("to_hit", None)
            self._implied.pop("to_hit", None)
        if "max_hp" in self.stats:
            self._implied.pop("hp", None)
        if "hp" not in self.stats and "hp" in self._implied:
            self._points(Part("hp", "hp", self._implied["hp"]))
        self._implied.pop("hp", None)
        self.stats = self._implied | self.stats

    def _put(self, key: str, found: Found | None, part: Part) -> bool:
        if found is None or not is_readable(key, found.value):
            return False
        self.stats[key] = found.value
        self._mind_the_rest(found, part)
        return True

    def _mind_the_rest(self, found: Found, part: Part) -> None:
        if found.has_alternatives:
            self.remarks.append(f"{part.written} {part.value}: took the first, {found.value}")
        says_more = re.sub(r"[\[(][-+]?\d+\]|\([-+]\d+\)|\beach\b|[\W_]", "", found.rest)
        if says_more:
            self.keep(part)

    def _number(self, part: Part) -> bool:
        if _DICE.fullmatch(part.value) and part.key in ABILITIES:
            self.stats[part.key] = part.value
            return True
        if part.key in ABILITIES and re.fullmatch(r"[-+]\d+", part.value):
            return self._modifier(Part(f"bonuses.{part.key}", part.written, part.value))
        return self._put(part.key, numbers.first_number(part.value), part)

    def _own(self, part: Part) -> bool:
        """Any key of a sheet may stand in a stat line, and any other word is a note."""
        key = sheet_key(part.written)
        if key in self.stats or not part.written:
            return False
        value = unquoted(part.value)
        if key in SHEET_KEYS:
            for bare in (value, outside(value)):
                if is_readable(key, bare) or _DICE.fullmatch(bare):
                    self.stats[key] = bare if value == part.value else Quoted(bare)
                    return True
            return False
        is_an_amount = _DICE.fullmatch(part.value) or re.fullmatch(r"[-+]?\d+", part.value)
        if not is_an_amount or key in self._notes or is_sheet_key(key):
            return False
        self._notes[key] = part.written
        self.stats[part.written] = part.value
        self.kept.append(part.written)
        return True

    def _armour(self, part: Part) -> bool:
        return self._put("ac", numbers.armour(part.value, ascending=self.ascending), part)

    def _ascending_armour(self, part: Part) -> bool:
        wanted = self.ascending or "ac" not in self.stats
        return wanted and self._put("ac", numbers.first_number(part.value), part)

    def _hit_dice(self, part: Part) -> bool:
        if points := numbers.points_for_dice(part.value):
            with suppress(Refusal):
                amount = damage_dice(points.value)
                self._implied["hd" if "d" in amount else "hp"] = amount
                return True
            return False
        listed, text = numbers.take_points_aside(part.value)
        if listed:
            self._implied["hp"] = listed
        if bonus := re.search(r"\((\+\d{1,2})\)", text):
            self._implied["to_hit"] = bonus[1]
        return self._put("hd", numbers.hit_dice(text), part)

    def _points(self, part: Part) -> bool:
        if _DICE.fullmatch(part.value) or re.fullmatch(r"\d+/\d+", part.value):
            if "/" in part.value and not is_readable("hp", part.value):
                return False
            if "hd" in self.stats and "d" in part.value:
                return False
            self.stats["hp"] = part.value
            return True
        listed, rest = numbers.listed_points(part.value)
        if not listed or min(listed) < 1:
            return False
        dice = numbers.dice_aside(rest)
        if dice and is_readable("hd", dice.value):
            self._implied["hd"] = dice.value
            rest = dice.rest
        if len(listed) > 1:
            self.hit_points = listed
        return self._put("hp", Found(str(listed[0]), rest), part)

    def _modifier(self, part: Part) -> bool:
        found = numbers.first_number(part.value)
        bonus = {part.key.partition(".")[2]: found.value} if found else {}
        if not found or not is_readable("bonuses", bonus):
            return False
        self.stats["bonuses"] = bonus | self.stats.get("bonuses", {})
        self._mind_the_rest(found, part)
        return True

    def _saves(self, part: Part) -> bool:
        whole = outside(part.value)
        first = re.split(r" or |, (?=[a-z])", whole)[0]
        for text in (part.value, whole, first):
            for key, reader in (("saves", read_saves), ("save_as", read_save_as)):
                with suppress(Refusal):
                    reader(text)
                    self.stats[key] = text
                    if text != part.value:
                        self.keep(part)
                    return True
        return False

    def _xp(self, part: Part) -> bool:
        found = _XP.match(part.value)
        if not found or "xp" in self._notes:
            return False
        self._note_xp(found[0])
        self._mind_the_rest(Found(found[0], part.value[found.end() :]), part)
        return True

    def _note_xp(self, digits: str) -> None:
        self.stats[self._notes.setdefault("xp", "XP")] = int(digits.replace(",", ""))

    def _challenge(self, part: Part) -> bool:
        """It is kept as text, whether or not it gives the XP."""
        if "xp" in self._notes:
            return False
        if found := _XP_BY_CHALLENGE.search(part.value):
            self._note_xp(found["after"] or found["before"])
        elif "/" in part.written and (xp := _XP.search(part.value.partition("/")[2])):
            self._note_xp(xp[0])
        return False

    def _attack_part(self, part: Part) -> bool:
        return self._attack_parts.setdefault(part.key, part) is part

    def _finish_attacks(self, prose: str) -> None:
        texts = {key: part.value for key, part in self._attack_parts.items()}
        printed = printed_attacks(texts.get("attacks", ""), texts.get("damage", ""))
        attacks = printed.attacks or described_attacks(prose)
        tables = [to_builtins(attack) for attack in attacks]
        is_read = bool(attacks) and is_readable("attacks", tables)
        if is_read and attacks == [Attack(damage=attacks[0].damage)]:
            if attacks[0].damage:
                self.stats["damage"] = attacks[0].damage
        elif is_read:
            self.stats["attacks"] = tables
        if any(attack.bonus is not None for attack in attacks):
            self._implied.pop("to_hit", None)
        for part in self._attack_parts.values():
            if not is_read or part.key in printed.unread:
                self.keep(part)

    def _text(self, _part: Part) -> bool:
        return False


# Any other label has a number after it.
_READERS: dict[str, Callable[[_Reading, Part], bool]] = {
    "": _Reading._own,
    "ac": _Reading._armour,
    "aac": _Reading._ascending_armour,
    "hd": _Reading._hit_dice,
    "hp": _Reading._points,
    "attacks": _Reading._attack_part,
    "damage": _Reading._attack_part,
    "saves": _Reading._saves,
    "bonuses": _Reading._modifier,
    "xp": _Reading._xp,
    "challenge": _Reading._challenge,
    "note": _Reading._text,
}
