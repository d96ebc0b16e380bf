"""Attacks as a sheet writes them: a line of routines, a list or tables."""

import re
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from tablesession.model.attack import MAGIC, NO_ABILITY, Attack, each_way, names_a_weapon, with_damage
from tablesession.parsing.sheets.attack_phrase import CRITICAL, MOST_ATTACKS, checked_damage, read_attack
from tablesession.parsing.values import Problems, Reader, a_name, a_number, a_small_number, a_text, an_ability
from tablesession.refusal import Refusal
from tablesession.words.equipment import is_an_arm
from tablesession.words.text import fold
from tablesession.words.vocabulary import NOTHING

Attacks = tuple[Attack, ...]
PhraseReader = Callable[[str], Attack]

_LONGEST = 2000
_SIGNS = str.maketrans("−‐‒–—✕", "-----×")
_FLAGS = re.VERBOSE | re.IGNORECASE
_SQUARE = re.compile(r"( \[ [^\[\]]* \] ) (?! [^()]{0,200} \) )", _FLAGS)  # and not within round brackets
# These two also find brackets, whose depth `_pieces` counts.
_OR = re.compile(rf"[()] | {_SQUARE.pattern} | \b or \b (?! [ ] (?:by|as) [ ] weapon )", _FLAGS)
_AND = re.compile(
    rf"""  [(),;&] | \b and \b
        | / (?! [ ]? (?:round|rd|turn|day|hour|level)\b | [-+] | {CRITICAL} )
        | (?<= \) ) [ ] \+ (?= [ ] [^()+]{{1,30}} \( [0-9]* [d-] [0-9] )   # claw (1d4) + bite (1d6)""",
    _FLAGS,
)
_ONLY_A_RIDER = re.compile(
    r"(?:saves?|dc|range) \b | (?:poison|paralysis|disease) [ ]? (?: $ | [,;] | \([a-z] )", _FLAGS
)
_DICE_IN_A_ROW = re.compile(
    r"""(?P<names> [^()]*? [a-z] ) [ :,]+
        \(? (?P<dice> [0-9d][-+0-9d]* (?: [ ]?/[ ]? [0-9d][-+0-9d]* )+ ) \)?   # 1d3/1d3/1d6""",
    _FLAGS,
)
_STARTS_WITH_DICE = re.compile(r"(?: [0-9]+ [ ]? \( )? [0-9]* [d-] [0-9]", _FLAGS)  # or with their average
_BONUSES_IN_A_ROW = re.compile(r"(?<![\w/]) [-+][0-9]{1,2} (?: / [-+][0-9]{1,2} ){1,5} \b", _FLAGS)  # +6/+1
_STEPS_BETWEEN_BLOWS = (0, 5)
LOOT = re.compile(
    r"""  (?: [a-z]+ :? [ ] ){0,5} [0-9] [-+x×*d0-9]{0,12} [ ]?
          (?: [pgesc]p | gold | coins? | gems? | jewels?
            | (?:platinum|electrum|silver|copper) [ ] (?:pieces|coins) )
          \b (?! [a-z ]{0,30} \(? [0-9]* d[0-9] )                      # but not 2 gold claws (1d4)
        | (?: [a-z]+ [ ] ){0,2} (?: carr(?:y|ies|ying) | has | treasure | loot | pouch | purse )
          \b (?! [^,;(]{0,40} \( )                                     # nor has a club (1d6)""",
    _FLAGS,
)
_PROSE = re.compile(
    r"(?:as|see|only|when|if|unless|never|always|it) [ ] (?!weapon) | (?: \S+ [ ] ){4}", _FLAGS
)
_SAVE = re.compile(r"\b(?:save|saves|dc)\b", re.IGNORECASE)


def read_attacks(value: Any) -> Attacks:
    """A list is one routine, unless an item holds an `or`."""
    return _unless_prose(value, _read(value, read_attack))


def read_weapons(value: Any) -> Attacks:
    weapons = _unless_prose(value, _read(value, _read_weapon))
    return tuple(replace(weapon, routine=1) for weapon in weapons)


def _read_weapon(text: str) -> Attack:
    """The plus of a `+1 sword` stays in its name, and is not the whole bonus."""
    magic = re.match(MAGIC, text)
    if not magic or not names_a_weapon(text):
        return read_attack(text, is_weapon=True)
    weapon = read_attack(text[magic.end() :], is_weapon=True)
    return replace(weapon, name=magic[0] + weapon.name)


def read_damage(value: Any) -> Attacks:
    """`1d3/1d3/1d6`, `1d6 + poison` or `1d4 claw, 1d6 bite`."""
    parts = _read(value, partial(read_attack, is_damage=True))
    has_a_stray_number = any(re.fullmatch(r"[^a-z]+|x", part.name.lower()) for part in parts)
    if has_a_stray_number or not any(part.damage for part in parts):
        raise Refusal("It needs dice, such as 1d6, 1d3/1d3/1d6 or 1d4 + poison.")
    # In `1d6 or weapon` the weapon is whichever the GM likes.
    return _renumbered([part for part in parts if part.damage or fold(part.name) != "weapon"])


def _read(value: Any, read_phrase: PhraseReader) -> Attacks:
    attacks: list[Attack] = []
    for item in _items(value):
        routine = attacks[-1].routine if attacks else 1
        if isinstance(item, dict):
            attacks.append(_from_table(item, routine))
        else:
            attacks += _from_text(a_text(item), routine, read_phrase)
        if len(attacks) > MOST_ATTACKS:
            raise Refusal(f"A sheet has at most {MOST_ATTACKS} attacks.")
    return _renumbered([attack for attack in attacks if attack.count])


def _items(value: Any) -> list[Any]:
    """`{ claw = "1d4", bite = "1d6" }` has an attack under each name."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict) or "name" in map(fold, value) or "damage" in map(fold, value):
        return [value]
    items = []
    for name, written in value.items():
        if not isinstance(written, dict | str):
            raise Refusal('It needs dice under each name, as in { claw = "1d4" }.')
        parts = written if isinstance(written, dict) else {"damage": written}
        items.append({"name": name} | parts)
    return items


def _unless_prose(value: Any, attacks: Attacks) -> Attacks:
    """`as it likes` and `lost them all in the river` name no attack."""
    is_bare = all(each.damage is None and each.bonus is None and each.count == 1 for each in attacks)
    if isinstance(value, str) and is_bare and any(_PROSE.match(each.name) for each in attacks):
        raise Refusal("It needs names with their dice, such as 2 claws (1d4), bite (1d6).")
    return attacks


def _renumbered(attacks: list[Attack]) -> Attacks:
    routines = sorted({attack.routine for attack in attacks})
    return tuple(replace(each, routine=routines.index(each.routine) + 1) for each in attacks)


def _from_text(text: str, first_routine: int, read_phrase: PhraseReader) -> list[Attack]:
    if len(text) > _LONGEST:
        raise Refusal(f"Attacks take at most {_LONGEST:,} characters.")
    text = " ".join(text.translate(_SIGNS).split()).rstrip(".")
    if re.search(r"[0-9] ?[-+*/]$", text):
        raise Refusal("It breaks off. Give the rest of the dice, such as 1d6+1.")
    attacks = []
    ways = [way for piece in _pieces(text, _OR) for way in _with_each_choice(piece)]
    for routine, words in enumerate(ways, first_routine):
        members = _names_then_dice(words, read_phrase) or _routine(words, read_phrase)
        attacks += [replace(attack, routine=routine) for attack in members]
    return attacks


def _with_each_choice(routine: str) -> list[str]:
    """`[bite or spit], tail` is `bite, tail` and `spit, tail`."""
    places = [
        _pieces(piece[1:-1], _OR) if _SQUARE.fullmatch(piece) else [piece] for piece in _SQUARE.split(routine)
    ]
    return [" ".join(re.sub(r"[\[\]]", " ", " ".join(way)).split()) for way in each_way(places)]


def _routine(text: str, read_phrase: PhraseReader) -> list[Attack]:
    attacks: list[Attack] = []
    for phrase in [blow for piece in _pieces(text, _AND) for blow in _with_each_bonus(piece)]:
        if fold(phrase) in (*NOTHING, "no attacks"):
            continue
        if LOOT.match(phrase):
            raise Refusal(f'"{phrase}" is no attack. Put what it carries in a note.')
        attack = read_phrase(phrase)
        if attacks and attack.damage and _STARTS_WITH_DICE.match(phrase):
            attack = _following(attacks, attack)
        attacks.append(attack)
    if sum(attack == Attack(count=attack.count) for attack in attacks) > 1:
        raise Refusal("It needs one number of attacks, or their names, such as 2 claws (1d4).")
    return attacks


def _with_each_bonus(phrase: str) -> list[str]:
    """`sword +6/+1` is a blow at each."""
    found = _BONUSES_IN_A_ROW.search(phrase)
    if not found:
        return [phrase]
    bonuses = found[0].split("/")
    if any(int(first) - int(second) not in _STEPS_BETWEEN_BLOWS for first, second in pairwise(bonuses)):
        raise Refusal(f'"{found[0]}" may be a choice or several blows. Give each attack its own bonus.')
    return [phrase.replace(found[0], bonus, 1) for bonus in bonuses]


def _following(attacks: list[Attack], attack: Attack) -> Attack:
    """Bare dice are those of `bite +4` just before them, which they replace, or more of `claws 1d4`."""
    last = attacks[-1]
    awaits_dice = last.bonus is not None or (is_an_arm(last.name.lower()) and not attack.name)
    if last.damage is None and awaits_dice:
        rider = " ".join(filter(None, [last.rider, attack.name, attack.rider]))
        return replace(attacks.pop(), damage=attack.damage, rider=rider)
    if last.damage and not attack.name:
        return replace(attack, name=last.name, bonus=last.bonus)
    return attack


def _names_then_dice(text: str, read_phrase: PhraseReader) -> list[Attack]:
    """`2 claws/1 bite (1d3/1d3/1d6)`, where there are dice for each attack or for each name."""
    found = _DICE_IN_A_ROW.fullmatch(text)
    if not found:
        return []
    named = _routine(found["names"], read_phrase)
    parts = read_damage(found["dice"])
    is_matched = len(parts) in (len(named), sum(attack.count for attack in named))
    if not is_matched or any(attack.damage for attack in named):
        return []
    return with_damage(named, parts)


def _pieces(text: str, joint: re.Pattern[str]) -> list[str]:
    """Nothing in brackets ends a piece, and nor does `poison, save or die`."""
    pieces = []
    depth = 0
    start = 0
    for mark in joint.finditer(text):
        if mark[0].startswith("["):
            continue
        if mark[0] == "(":
            depth += 1
        elif mark[0] == ")":
            depth = max(depth - 1, 0)
        elif not depth and not _is_in_a_rider(text[start : mark.start()], text[mark.end() :], joint):
            pieces.append(text[start : mark.start()].strip())
            start = mark.end()
    if depth:
        raise Refusal("A bracket is still open: close it with ).")
    return [*pieces, text[start:].strip()]


def _is_in_a_rider(before: str, after: str, joint: re.Pattern[str]) -> bool:
    if joint is _AND:
        is_in_a_range = "range" in before.rpartition(")")[2].lower().split() and after[:1].isdigit()
        follows_dice = re.search(r"[0-9]", before) is not None
        return is_in_a_range or (follows_dice and _ONLY_A_RIDER.match(after.lstrip()) is not None)
    starts_with_a_count = re.match(r" [0-9]+ ", after)
    return _SAVE.search(before.rpartition(")")[2]) is not None and not starts_with_a_count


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
    "bonus": a_small_number,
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
