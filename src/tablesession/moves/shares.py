"""Dividing treasure and experience by shares."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from tablesession.model.creature import Creature
from tablesession.moves import chronicle, packs
from tablesession.moves.amounts import with_cause
from tablesession.moves.play import Play
from tablesession.words.coins import short_name

_FINEST_SHARE = 1000  # so that 0.333 is what it says, and 1/3 is a third


def share_of(creature: Creature, *, named: bool = False) -> Fraction:
    """A retainer has none, unless the sheet says or the GM has `named` it."""
    if creature.sheet.share is None:
        return Fraction(1 if named or creature.role == "character" else 0)
    return Fraction(creature.sheet.share).limit_denominator(_FINEST_SHARE)


def rounded_down(total: int, shares: Mapping[int, Fraction]) -> dict[int, int]:
    whole = sum(shares.values())
    return {sharer: total * share // whole for sharer, share in shares.items()}


def dealt_out(total: int, shares: Mapping[int, Fraction]) -> dict[int, int]:
    """What is left over goes out one each, from the top."""
    parts = rounded_down(total, shares)
    left_over = total - sum(parts.values())
    for sharer in list(parts)[:left_over]:
        parts[sharer] += 1
    return parts


def split(play: Play, shares: Mapping[int, Fraction], total: int, thing: str, cause: str = "") -> None:
    """The shares are by id, and none is zero."""
    who = play.table.among(shares)
    is_experience = short_name(thing) == "xp"
    parts = _experience(who, total, shares) if is_experience else dealt_out(total, shares)
    takers = [creature for creature in who if parts[creature.id]]
    play.put(*(packs.with_change(creature, parts[creature.id], thing) for creature in takers))
    told = [_told(creature, parts[creature.id], is_experience) for creature in takers]
    heading = with_cause(f"Split {total:,} {thing}", cause)
    play.log(f"{heading}: {', '.join(told) or 'too little for anyone'}")
    if is_experience and (odd := total - sum(rounded_down(total, shares).values())):
        play.detail(f"{odd:,} left over, as experience is rounded down", "quiet")
    chronicle.tell_of_shares(play, takers, total, thing)


def _experience(who: Sequence[Creature], total: int, shares: Mapping[int, Fraction]) -> dict[int, int]:
    parts = rounded_down(total, shares)
    for creature in who:
        percentage = 100 + (creature.sheet.xp_bonus or 0)
        parts[creature.id] = parts[creature.id] * percentage // 100
    return parts


def _told(creature: Creature, part: int, is_experience: bool) -> str:
    told = f"{creature.name} {part:,}"
    bonus = creature.sheet.xp_bonus
    return f"{told} (with {bonus:+}%)" if is_experience and bonus else told
