"""Attacks that a book prints in two parts: `Att 2 claws/1 bite` and `D 1d4/1d4/1d10`."""

import re
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct

from tablesession.model.attack import Attack, with_damage
from tablesession.parsing.attack_text import Attacks, read_attacks, read_damage
from tablesession.parsing.statlines.brackets import split_outside
from tablesession.refusal import Refusal

_MOST_PIECES_TRIED = 8
_JOINT = re.compile(r"[,;/]| or | and ")
_RATE = re.compile(r"^(?P<attacks> [1-9] ) / (?P<rounds> [12] ) (?! [ ]?[a-z\d] )", re.VERBOSE)
_RANGE_OF_ATTACKS = re.compile(r"^(\d+) (?: [ ]to[ ] | - | [ ]or[ ] ) \d+ (?= $ | [ ][a-z]+s\b )", re.VERBOSE)
_NAMES_AFTER_A_COUNT = re.compile(r"^\d+ [ ] \( (?P<names> [a-z\d] [^()]* ) \)$", re.VERBOSE)
_NO_ATTACK = re.compile(r"[,;] [ ] (?: see[ ] | each[ ] ) [^,;]*", re.VERBOSE)
_BY_WEAPON = re.compile(r"^(?:by |as )?weapon(?: type)?,? (?:or )?(?=\(?\d)", re.IGNORECASE)


class Printed(Struct, frozen=True):
    attacks: list[Attack]
    unread: list[str]  # which of "attacks" and "damage" says more than was read


def printed_attacks(attacks: str, damage: str) -> Printed:
    """Either part may be empty."""
    named, is_whole = _as_much_as_reads(read_attacks, _plain_attacks(attacks))
    blows, is_whole_damage = _as_much_as_reads(read_damage, _BY_WEAPON.sub("", damage))
    unread = []
    if not is_whole or _RATE.match(attacks) or _RANGE_OF_ATTACKS.match(attacks) or _NO_ATTACK.search(attacks):
        unread.append("attacks")
    if not is_whole_damage or "weapon" in damage:
        unread.append("damage")
    has_names = any(attack.name or attack.damage for attack in named)
    if has_names:
        return Printed(with_damage(named, blows), unread)
    first = [blow for blow in blows if blow.routine == 1]
    others = [blow for blow in blows if blow.routine > 1]
    counted = with_damage(named[:1], first) if named and len(first) == 1 else first or list(named[:1])
    return Printed(counted + others, unread)


def _plain_attacks(text: str) -> str:
    text = _RATE.sub(lambda rate: str(int(rate["attacks"]) // int(rate["rounds"]) or 1), text)
    text = _NO_ATTACK.sub("", _RANGE_OF_ATTACKS.sub(r"\1", text))
    listed = _NAMES_AFTER_A_COUNT.match(text)
    if not listed or re.search(r"\dd\d|\d-\d", text):
        return text
    names = listed["names"]
    is_one_name = not _JOINT.search(names) and not names[0].isdigit()
    return f"{text.split()[0]} {names}" if is_one_name else names


def _as_much_as_reads(read: Callable[[str], Attacks], text: str) -> tuple[Attacks, bool]:
    """What the longest start of the text gives, and whether that is all of it."""
    if not text:
        return (), True
    with suppress(Refusal):
        return read(text), True
    end = 0
    starts = []
    for piece in split_outside(_JOINT, text)[:_MOST_PIECES_TRIED]:
        end = text.index(piece, end) + len(piece)
        starts.append(text[:end])
    for start in reversed(starts):
        with suppress(Refusal):
            return read(start), False
    return (), False
