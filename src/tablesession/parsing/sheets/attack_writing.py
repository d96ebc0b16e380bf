"""Attacks as they are saved: in a line of text where that reads back to the same, and else in tables."""

from collections.abc import Sequence
from typing import Any

from msgspec import to_builtins

from tablesession.model.attack import Attack, by_routine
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
    line = " or ".join(", ".join(map(attack_phrase, routine)) for routine in by_routine(attacks))
    if _reads_back(read_attacks, line, attacks):
        return line
    return as_tables(attacks)


def as_tables(attacks: Sequence[Attack]) -> list[dict[str, Any]]:
    """One that names no routine is read as part of the one before it."""
    tables = []
    latest = 1
    for attack in attacks:
        table = to_builtins(attack)
        if attack.routine != latest:
            table["routine"] = attack.routine
        tables.append(table)
        latest = attack.routine
    return tables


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
