"""One way in which a creature attacks, and how attacks take their dice from `damage`."""

import re
from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from tablesession.model.record import Record
from tablesession.words.matching import same_noun

NO_ABILITY = "none"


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


def with_damage(attacks: Sequence[Attack], parts: Sequence[Attack]) -> list[Attack]:
    """Attacks that have no dice take theirs from the parts of `damage`: by name, or else in order."""
    if not parts:
        return list(attacks)
    armed = []
    for routine, members in groupby(attacks, key=lambda attack: attack.routine):
        own_parts = [part for part in parts if part.routine == routine]
        is_for_all = len(parts) == 1 and not parts[0].name
        armed += _routine_with_damage(list(members), parts if is_for_all else own_parts, parts)
    return armed


def _routine_with_damage(
    attacks: list[Attack], parts: Sequence[Attack], every: Sequence[Attack]
) -> list[Attack]:
    blows = [part for part in parts for _ in range(part.count)]
    has_one_a_blow = len(blows) >= sum(attack.count for attack in attacks)
    is_only_a_count = len(attacks) == 1 and not attacks[0].name
    armed = []
    place = 0
    for attack in attacks:
        step = attack.count if has_one_a_blow else 1
        own = blows[place : place + step]
        place += step
        named = [part for part in every if _same_name(attack, part)]
        if len(blows) == 1:
            own = blows
        if attack.damage or not (named or own):
            armed.append(attack)
        elif named:
            armed.append(_armed(attack, named[0]))
        elif is_only_a_count and not has_one_a_blow and len(blows) > 1:
            armed += [_armed(replace(attack, count=part.count), part) for part in parts]
        elif len(own) == 1:
            armed.append(_armed(attack, own[0]))
        else:
            armed += [_armed(replace(attack, count=len(list(same))), part) for part, same in groupby(own)]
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
