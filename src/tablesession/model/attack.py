"""One way in which a creature attacks, and how attacks take their dice from `damage`."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby, islice
from typing import TypeVar

from msgspec.structs import replace

from tablesession.model.record import Record
from tablesession.words.damage_kinds import DAMAGE_KINDS
from tablesession.words.equipment import is_a_weapon_word
from tablesession.words.matching import same_noun

NO_ABILITY = "none"
MAGIC = r"\+[1-5] (?=[^\W\d])"  # how the name of a magic weapon starts

_ROLLED_COUNT = re.compile(r"\d*[d-]\d+(?:\+\d)? ")  # how the name `1d4 tentacles` starts
_Choice = TypeVar("_Choice")


class Attack(Record, frozen=True):
    name: str = ""
    count: int = 1
    bonus: int | None = None
    damage: str | None = None  # dice, in which an ability stands for its bonus
    rider: str = ""  # what else a hit does
    ability: str | None = None  # or NO_ABILITY; None leaves it to the sheet's `attack_ability`
    skill: str | None = None
    uses: str | None = None  # a counter
    routine: int = 1  # attacks of one routine are made together

    @property
    def plus(self) -> int:
        """Its bonus to hit. That of a `+1 sword` is its magic, unless a whole one is given."""
        if self.bonus is not None:
            return self.bonus
        return int(self.name[:2]) if re.match(MAGIC, self.name) else 0

    def hit_in_words(self, dice: str | None) -> str:
        """`1d6 + paralysis`, but `1d6 fire`. Poison may be either."""
        kind = self.rider.partition(" ")[0]
        joint = " " if kind in DAMAGE_KINDS and kind != "poison" else " + "
        return joint.join(filter(None, [dice, self.rider]))


def names_a_weapon(text: str) -> bool:
    return any(is_a_weapon_word(word.removesuffix("s")) for word in text.lower().split())


def each_way(places: Sequence[Sequence[_Choice]]) -> list[list[_Choice]]:
    """The routines where some places have a choice: the first of each, then the second, and so on."""
    ways = max(map(len, places), default=0)
    return [[choices[min(way, len(choices) - 1)] for choices in places] for way in range(ways)]


def by_routine(attacks: Sequence[Attack]) -> list[list[Attack]]:
    """From the first routine on. A sheet lists attacks as they were printed, which may be another order."""
    routines: dict[int, list[Attack]] = {}
    for attack in attacks:
        routines.setdefault(attack.routine, []).append(attack)
    return [routines[number] for number in sorted(routines)]


def all_routines(
    attacks: Sequence[Attack], weapons: Sequence[Attack], parts: Sequence[Attack]
) -> list[Attack]:
    """What `attacks`, `weapons` and the parts of `damage` give between them."""
    return list(_routines(tuple(attacks), tuple(weapons), tuple(parts)))


@lru_cache(maxsize=1024)
def _routines(attacks: Sequence[Attack], weapons: Sequence[Attack], parts: Sequence[Attack]) -> list[Attack]:
    if weapons and _is_only_a_count(attacks):
        weapons = [replace(weapon, count=attacks[0].count) for weapon in weapons]
        attacks = with_damage(attacks, parts) if parts and weapons[0].damage else []
    if attacks:
        first = with_damage(attacks, parts) if parts else list(attacks)
    elif weapons and not weapons[0].damage and len(parts) == 1:
        first = [_armed(weapons[0], parts[0])]
        weapons = weapons[1:]
    else:
        first = list(parts)
    routines = max((attack.routine for attack in first), default=0)
    later = [replace(weapon, routine=number) for number, weapon in enumerate(weapons, routines + 1)]
    return first + later or [Attack()]


def _is_only_a_count(attacks: Sequence[Attack]) -> bool:
    """As `attacks = 2` is."""
    return len(attacks) == 1 and attacks[0] == Attack(count=attacks[0].count, routine=attacks[0].routine)


def with_damage(attacks: Sequence[Attack], parts: Sequence[Attack]) -> list[Attack]:
    """Attacks that have no dice take theirs from the parts of `damage`: by name, or else in order."""
    unclaimed = [part for part in parts if not any(_same_name(attack, part) for attack in attacks)]
    called = {attack.name for attack in attacks if any(_same_name(attack, part) for part in parts)}
    armed = []
    for members in by_routine(attacks):
        routine = members[0].routine
        named = [_by_name(attack, parts) for attack in members]
        armed += _in_order(named, [part for part in unclaimed if part.routine == routine], called)
    # The same blow, made again or in another routine, has the same dice.
    first_of_its_name = {attack.name: attack for attack in reversed(armed) if attack.damage}
    return [each if each.damage else _armed(each, first_of_its_name.get(each.name, each)) for each in armed]


def doubts(attacks: Sequence[Attack], parts: Sequence[Attack], armed: Sequence[Attack]) -> list[str]:
    """Where `attacks` and the parts of `damage` say other than the attacks that were `armed` from them."""
    told = [f"{attack.name} is taken as one attack" for attack in armed if _ROLLED_COUNT.match(attack.name)]
    if not attacks:
        return told
    for part in parts:
        if part.damage and all(_armed(attack, part).damage != attack.damage for attack in armed):
            told.append(f"no attack takes the damage {part.damage}")
    counted, listed, made = map(_first_count, (attacks, parts, armed))
    if not told and (made != counted or listed > made > 1):
        told.append(f"{counted} attacks have damage for {listed}: took {made}")
    return told


def _first_count(attacks: Sequence[Attack]) -> int:
    return sum(attack.count for attack in attacks if attack.routine == 1)


def _by_name(attack: Attack, parts: Sequence[Attack]) -> Attack:
    own = next((part for part in parts if _same_name(attack, part)), None)
    return attack if own is None or attack.damage else _armed(attack, own)


def _in_order(attacks: list[Attack], parts: list[Attack], called: Collection[str]) -> list[Attack]:
    """`2 claws, bite` takes `1d3/1d3/1d6`, which has dice for each blow, and also `1d3/1d6`.

    Those that `damage` has `called` by name take no more, even where it gave them no dice.
    """
    if not parts:
        return attacks
    blows = [replace(part, count=1) for part in parts for _ in range(part.count)]
    unarmed = [attack for attack in attacks if not attack.damage and attack.name not in called]
    count = sum(attack.count for attack in unarmed)
    has_dice_for_each_blow = len(blows) >= count
    if _is_only_a_count(attacks) and len(parts) > 1 and count not in (1, len(blows)):
        return parts
    waiting = iter(blows if has_dice_for_each_blow else parts)
    armed = []
    for attack in attacks:
        wanted = attack.count if has_dice_for_each_blow else 1
        own = list(islice(waiting, wanted)) if attack in unarmed else []
        if len(own) > 1:
            armed += [_armed(replace(attack, count=len(list(same))), part) for part, same in groupby(own)]
        else:
            armed.append(_armed(attack, own[0]) if own else attack)
    return armed


def _same_name(attack: Attack, part: Attack) -> bool:
    return bool(part.name) and same_noun(attack.name, [part.name]) is not None


def _armed(attack: Attack, part: Attack) -> Attack:
    damage = part.damage
    if damage and attack.count > 1:
        # Beside `4 claws`, a book's `1d6×4` is 1d6 for each.
        damage = re.sub(rf"[x×]{attack.count}$", "", damage)
    rider = part.rider or attack.rider
    return replace(attack, name=attack.name or part.name, damage=damage, rider=rider)
