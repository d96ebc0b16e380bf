"""Attacks as they are saved: in a line of text where that reads back to the same, and else in tables."""

from typing import Any

from msgspec import to_builtins

from tablesession.model.attack import Attack
from tablesession.parsing.sheets.attack_text import Attacks, read_attacks, read_weapons
from tablesession.parsing.values import Reader
from tablesession.refusal import Refusal


def attack_phrase(attack: Attack) -> str:
    """`2 x claw +1 (1d3 + paralysis)`."""
    if attack == Attack(count=attack.count, routine=attack.routine):
        return str(attack.count)
    words = []
    if attack.count > 1:
        words.append(f"{attack.count} x")
    if attack.name:
        words.append(attack.name)
    if attack.bonus is not None:
        words.append(f"{attack.bonus:+}")
    if hit := " + ".join(filter(None, [attack.damage, attack.rider])):
        words.append(f"({hit})")
    return " ".join(words)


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
