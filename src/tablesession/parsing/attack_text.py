"""Attacks as a sheet writes them: a line of routines, a list or tables. And back again."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from tablesession.model.attack import NO_ABILITY, Attack
from tablesession.parsing.attack_phrase import MOST_ATTACKS, checked_damage, read_attack
from tablesession.parsing.values import Problems, Reader, a_name, a_number, a_text, an_ability
from tablesession.refusal import Refusal
from tablesession.words.text import fold

Attacks = tuple[Attack, ...]
PhraseReader = Callable[[str], Attack]

_LONGEST = 2000
_SIGNS = str.maketrans("−‐‒–—✕", "-----×")
_NOTHING = ("", "none", "nil", "-", "n/a", "no attacks")
_MARK = re.compile(
    r"""  (?P<opening> \( ) | (?P<closing> \) )
        | (?P<other> \b or \b (?! [ ] (?:by[ ]|as[ ]) weapon | [ ]weapons? [ ]? (?: $ | [-+][ ]?[0-9]+$ ) ) )
        | [,;&] | \b and \b
        | / (?! [ ]? (?:round|rd|turn|day|hour|level)\b | [-+] )""",
    re.VERBOSE | re.IGNORECASE,
)
_SAVE = re.compile(r"\b(?:save|saves|dc)\b", re.IGNORECASE)


def read_attacks(value: Any) -> Attacks:
    """A list is one routine, unless an item holds an `or`."""
    return _read(value, read_attack)


def read_weapons(value: Any) -> Attacks:
    weapons = _read(value, partial(read_attack, is_weapon=True))
    return tuple(replace(weapon, routine=1) for weapon in weapons)


def read_damage(value: Any) -> Attacks:
    """`1d3/1d3/1d6`, `1d6 + poison` or `1d4 claw, 1d6 bite`."""
    parts = _read(value, partial(read_attack, is_damage=True))
    if not any(part.damage for part in parts):
        raise Refusal("It needs dice, such as 1d6, 1d3/1d3/1d6 or 1d4 + poison.")
    return parts


def _read(value: Any, read_phrase: PhraseReader) -> Attacks:
    attacks: list[Attack] = []
    for item in value if isinstance(value, list) else [value]:
        routine = attacks[-1].routine if attacks else 1
        if isinstance(item, dict):
            attacks.append(_from_table(item, routine))
        else:
            attacks += _from_text(a_text(item), routine, read_phrase)
        if len(attacks) > MOST_ATTACKS:
            raise Refusal(f"A sheet has at most {MOST_ATTACKS} attacks.")
    return _renumbered([attack for attack in attacks if attack.count])


def _renumbered(attacks: list[Attack]) -> Attacks:
    routines = sorted({attack.routine for attack in attacks})
    return tuple(replace(each, routine=routines.index(each.routine) + 1) for each in attacks)


def _from_text(text: str, first_routine: int, read_phrase: PhraseReader) -> list[Attack]:
    if len(text) > _LONGEST:
        raise Refusal(f"Attacks take at most {_LONGEST:,} characters.")
    text = " ".join(re.sub(r"[\[\]]", " ", text.translate(_SIGNS)).split()).rstrip(".")
    attacks = []
    for routine, phrases in enumerate(_routines(text), first_routine):
        read = [read_phrase(phrase) for phrase in phrases if fold(phrase) not in _NOTHING]
        if sum(attack == Attack(count=attack.count) for attack in read) > 1:
            raise Refusal("It needs one number of attacks, or their names, such as 2 claws (1d4).")
        attacks += [replace(attack, routine=routine) for attack in read]
    return attacks


def _routines(text: str) -> list[list[str]]:
    """The phrases of each routine. Nothing in round brackets ends one, and nor does `save or die`."""
    routines: list[list[str]] = [[]]
    depth = 0
    start = 0
    for mark in _MARK.finditer(text):
        if mark["opening"]:
            depth += 1
        elif mark["closing"]:
            depth = max(depth - 1, 0)
        elif not depth and not _goes_on(text[start : mark.start()], text[mark.end() :], mark):
            routines[-1].append(text[start : mark.start()].strip())
            start = mark.end()
            if mark["other"]:
                routines.append([])
    if depth:
        raise Refusal("A bracket is still open: close it with ).")
    routines[-1].append(text[start:].strip())
    return routines


def _goes_on(phrase: str, rest: str, mark: re.Match[str]) -> bool:
    if mark["other"]:
        return _SAVE.search(phrase.rpartition(")")[2]) is not None and not re.match(r" [0-9]+ ", rest)
    return _SAVE.match(rest.lstrip()) is not None


def _its_ability(value: Any) -> str:
    return NO_ABILITY if fold(str(value)) == NO_ABILITY else an_ability(value)


def _its_damage(value: Any) -> Attack:
    text = a_text(value)
    if not re.search(r"[0-9]-[0-9]", text):
        try:
            return Attack(damage=checked_damage(text))
        except Refusal:
            pass  # it may have a rider
    first, *others = read_damage(text)
    if others or first.name:
        raise Refusal("It needs the dice of one attack, such as 1d6+1.")
    return first


_PARTS: dict[str, Reader[Any]] = {
    "name": a_name,
    "count": a_number(1, MOST_ATTACKS),
    "bonus": a_number(-999, 999),
    "damage": _its_damage,
    "rider": a_text,
    "ability": _its_ability,
    "skill": a_name,
    "uses": a_name,
    "routine": a_number(1, MOST_ATTACKS),
}


def _from_table(table: dict[str, Any], routine: int) -> Attack:
    problems = Problems()
    parts = problems.fields("In an attack", table, _PARTS)
    problems.refuse_if_any()
    attack: Attack = parts.pop("damage", Attack())
    return replace(attack, **({"routine": routine} | parts))


def attack_phrase(attack: Attack) -> str:
    """`2 x claw +1 (1d3 + paralysis)`."""
    words = []
    if attack.count > 1:
        words.append(f"{attack.count} x")
    if attack.name:
        words.append(attack.name)
    if attack.bonus is not None:
        words.append(f"{attack.bonus:+}")
    if hit := " + ".join(filter(None, [attack.damage, attack.rider])):
        words.append(f"({hit})")
    return " ".join(words) or "1"


def write_attacks(attacks: Attacks) -> Any:
    """One line, if that reads back to the same."""
    routines: dict[int, list[str]] = {}
    for attack in attacks:
        routines.setdefault(attack.routine, []).append(attack_phrase(attack))
    line = " or ".join(", ".join(phrases) for phrases in routines.values())
    if _reads_back(read_attacks, line, attacks):
        return line
    return [to_builtins(attack) for attack in attacks]


def write_weapons(weapons: Attacks) -> list[Any]:
    written = []
    for weapon in weapons:
        phrase = attack_phrase(weapon)
        written.append(phrase if _reads_back(read_weapons, phrase, (weapon,)) else to_builtins(weapon))
    return written


def _reads_back(read: Reader[Attacks], text: str, attacks: Attacks) -> bool:
    try:
        return read(text) == attacks
    except Refusal:
        return False
