"""Attacks that a book prints in two parts: `Att 2 claws/1 bite` and `D 1d4/1d4/1d10`."""

import re
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from tablesession.model.attack import Attack, doubts, with_damage
from tablesession.parsing.sheets.attack_text import Attacks, read_attacks, read_damage
from tablesession.parsing.statlines.brackets import masked, split_outside
from tablesession.refusal import Refusal

_MOST_PIECES_TRIED = 8
_JOINT = re.compile(r"[,;/]| or | and ")
_RATE = re.compile(r"^(?P<attacks> [1-9] ) / (?P<rounds> [12] ) (?! [ ]?[a-z\d] )", re.VERBOSE)  # 3/2
_RANGE_OF_ATTACKS = re.compile(
    r"^(\d+) (?: [ ]to[ ] | - | [ ]or[ ] ) \d+ (?= $ | [ ][a-z]+s\b | [ ][x×][ ] | [ ]\( )", re.VERBOSE
)
_NAMES_AFTER_A_COUNT = re.compile(r"^\d+ [ ] \( (?P<names> [a-z\d] [^()]* ) \)$", re.VERBOSE)  # 2 (claws)
_NO_ATTACK = re.compile(r"[,;] [ ] (?: see[ ] | each[ ] ) [^,;]*", re.VERBOSE)
_PLUS_ANOTHER = re.compile(r"(?<=[a-z)]) \+ (?=\d [a-z]{3})(?!\d (?:level|point))")  # claw + 1 bite
_TIMES = re.compile(
    r"""(?<![\w+-]) (?P<dice> \d+ [d-] \d+ (?:[-+]\d+)? )
        [ ]? (?P<open>\()? [x×] [ ]? (?P<times> \d\d? ) (?(open)\))""",
    re.VERBOSE,
)
_LAST_WORDS = re.compile(r"(?<=\d) (?: , | [ ]and ) [ ] (?= (?!or\b) [a-z ]+ $ )", re.VERBOSE)  # 1d3, disease
_ROLLED_COUNT = re.compile(r"\d?d\d+(?:\+\d)?")
# One with no count, amid others that have one: `1 bite or breath/1 tail`.
_CHOICE_AMID = re.compile(r"[ ]or[ ] (?! by[ ] | as[ ] ) [a-z][a-z ]{0,30} [,/] [ ]? \d", re.VERBOSE)
_PLACE = re.compile(r"[^,/]+")
_BY_WEAPON = re.compile(r"^(?:by |as )?weapon(?: type)?,? (?:or )?(?=\(?\d)", re.IGNORECASE)


class Printed(Struct, frozen=True):
    attacks: list[Attack]
    unread: list[str]  # which of "attacks" and "damage" says more than was read
    remarks: list[str]


def printed_attacks(attacks: str, damage: str) -> Printed:
    """Either part may be empty."""
    if damage and _ROLLED_COUNT.fullmatch(attacks):
        attacks += " blows"
    if _CHOICE_AMID.search(masked(attacks)):
        attacks = _with_choices_bracketed(attacks)
        damage = _with_choices_bracketed(damage)
    named, is_whole = _as_much_as_reads(read_attacks, _plain_attacks(attacks))
    blows, is_whole_damage = _as_much_as_reads(read_damage, _plain_damage(damage, named))
    unread = []
    if not is_whole or _RATE.match(attacks) or _RANGE_OF_ATTACKS.match(attacks) or _NO_ATTACK.search(attacks):
        unread.append("attacks")
    if not is_whole_damage or "weapon" in damage:
        unread.append("damage")
    joined = _joined(named, blows)
    if not all(_is_among(blow, joined) for blow in blows):
        unread.append("damage")
    return Printed(joined, unread, doubts(named, blows, joined))


def _with_choices_bracketed(text: str) -> str:
    def bracketed(place: re.Match[str]) -> str:
        words = text[place.start() : place.end()]
        return f"[{words}]" if " or " in place[0] else words

    return _PLACE.sub(bracketed, masked(text))


def _is_among(blow: Attack, attacks: list[Attack]) -> bool:
    if blow.damage:
        return any(attack.damage == blow.damage for attack in attacks)
    return any(blow.name in (attack.name, attack.rider) for attack in attacks)


def _joined(named: Attacks, blows: Attacks) -> list[Attack]:
    has_several_bonuses = sum(attack.bonus is not None for attack in named) > 1
    if has_several_bonuses or any(attack.name or attack.damage for attack in named):
        return with_damage(named, blows)
    has_one_of_several = named == (Attack(),) and all(blow.damage and blow.routine == 1 for blow in blows)
    if has_one_of_several and blows:
        return [replace(blow, routine=routine) for routine, blow in enumerate(blows, 1)]
    first = [blow for blow in blows if blow.routine == 1]
    others = [blow for blow in blows if blow.routine > 1]
    if named and len(first) == 1:
        return with_damage(named[:1], first) + others
    counted = first or list(named[:1])
    return counted + others


def _plain_damage(text: str, attacks: Attacks) -> str:
    """Beside three attacks, `1-4 (x2)` is two of them, and no product."""
    most = sum(attack.count for attack in attacks)

    def count_first(found: re.Match[str]) -> str:
        is_a_count = found["open"] or int(found["times"]) <= most
        return f"{found['times']} x {found['dice']}" if is_a_count else found[0]

    return _TIMES.sub(count_first, _LAST_WORDS.sub(" + ", _BY_WEAPON.sub("", text)))


def _plain_attacks(text: str) -> str:
    text = _RATE.sub(lambda rate: str(int(rate["attacks"]) // int(rate["rounds"]) or 1), text)
    text = _NO_ATTACK.sub("", _RANGE_OF_ATTACKS.sub(r"\1", text))
    text = _PLUS_ANOTHER.sub(", ", text.replace(" @ ", " "))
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
