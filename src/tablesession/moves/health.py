"""Hit points: losing them and getting them back. Commands, file edits and the clock all come here."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.dice.notation import LARGEST, parse_dice
from tablesession.model.creature import Creature, ids_of
from tablesession.model.sheet import Sheet
from tablesession.moves import perils
from tablesession.moves.amounts import Amount, amount_for, with_cause
from tablesession.moves.play import Play
from tablesession.names.labels import label


def hit_points(sheet: Sheet) -> int:
    if sheet.hp is None:
        raise sheet.lacks("hp", 8)
    return sheet.hp


def damage(play: Play, who: Sequence[Creature], amount: Amount, cause: str = "") -> None:
    lowest = play.table.settings.combat.lowest_hp
    before = play.table.among(ids_of(who))
    after = []
    for creature in before:
        sheet = _wounded(creature.sheet, amount_for(creature, amount), lowest)
        after.append(replace(creature, sheet=sheet))
    play.put(*after)
    fallen = [now for was, now in zip(before, after, strict=True) if now.down and not was.down]
    told = f"{with_cause(_who_does_what(after, 'take', amount), cause)}: {_how_they_stand(after, fallen)}"
    if fallen:
        is_a_loss = any(creature.side == "party" for creature in fallen)
        play.announce(told, "bad" if is_a_loss else "good")
    else:
        play.log(told)
    perils.after_damage(play, before, amount)


def _wounded(sheet: Sheet, points: int, lowest: int | None) -> Sheet:
    """Temporary hit points go first."""
    before = hit_points(sheet)
    absorbed = min(points, sheet.temp_hp)
    hp = before - (points - absorbed)
    if lowest is not None:
        hp = max(hp, min(lowest, before))  # a wound never heals someone who is already lower
    return replace(sheet, temp_hp=sheet.temp_hp - absorbed).with_hit_points(hp, sheet.max_hp)


def _who_does_what(who: Sequence[Creature], verb: str, amount: Amount) -> str:
    alike: dict[int, list[Creature]] = {}
    for creature in who:
        alike.setdefault(amount_for(creature, amount), []).append(creature)
    deeds = []
    for points, group in alike.items():
        said = f"{verb}s" if len(group) == 1 else verb
        deeds.append(f"{label(group)} {said} {points}")
    return "; ".join(deeds)


def _how_they_stand(who: Sequence[Creature], fallen: Sequence[Creature]) -> str:
    if len(who) == 1:
        health = who[0].sheet.health_and_temp
        return f"{health}, DOWN" if fallen else health
    fell = set(ids_of(fallen))
    alike: dict[str, list[Creature]] = {}
    for creature in who:
        # How far below zero a character lies matters, and how far a foe does not.
        if creature.id not in fell or creature.side == "party":
            alike.setdefault(creature.sheet.health_and_temp, []).append(creature)
    if len(alike) == 1 and not fallen:
        return f"{next(iter(alike))} each"
    states = [f"{label(group)} at {health}" for health, group in alike.items()]
    if fallen:
        states.insert(0, f"{label(fallen)} DOWN")
    return "; ".join(states)


def heal(play: Play, who: Sequence[Creature], amount: Amount, cause: str = "") -> None:
    before = play.table.among(ids_of(who))
    if not before:
        return
    after = []
    for creature in before:
        sheet = creature.sheet
        healed = sheet.with_hit_points(hit_points(sheet) + amount_for(creature, amount), sheet.max_hp)
        after.append(replace(creature, sheet=healed))
    play.put(*after)
    risen = [now for was, now in zip(before, after, strict=True) if was.down and not now.down]
    told = f"{with_cause(_who_does_what(after, 'heal', amount), cause)}: {_how_they_stand(after, [])}"
    if risen:
        told += ", up again" if len(after) == 1 else f"; {label(risen)} up again"
    play.log(told)


def roll_for_each(play: Play, who: Sequence[Creature], written: str, cause: str) -> tuple[Amount, str]:
    """The points that these dice give each creature, and the cause with the dice named in it."""
    dice = parse_dice(written)
    amounts = {}
    for creature in who:
        amounts[creature.id] = max(play.roller.roll(dice, f"{creature.name}: {cause}").total, 0)
    return amounts, f"{cause}, {written}" if dice.count else cause


def heal_fully(play: Play, who: Sequence[Creature], cause: str = "") -> None:
    missing = {creature.id: (creature.sheet.max_hp or 0) - (creature.sheet.hp or 0) for creature in who}
    heal(play, who, missing, cause)


def gain_temporary(play: Play, who: Sequence[Creature], amount: Amount, cause: str = "") -> None:
    """Temporary hit points do not add up: the larger of two stays."""
    changed = []
    for creature in play.table.among(ids_of(who)):
        points = amount_for(creature, amount)
        sheet = creature.sheet
        hit_points(sheet)  # which temporary ones need beneath them
        now = replace(sheet, temp_hp=min(max(points, sheet.temp_hp), LARGEST))
        changed.append(replace(creature, sheet=now))
        deed = f"gains {points} temp hp"
        if sheet.temp_hp >= points:
            deed = f"keeps {sheet.temp_hp} temp hp, as {points} is no more"
        play.log(f"{creature.name} {with_cause(deed, cause)}: {now.health_and_temp}")
    play.put(*changed)


def lose_temporary(play: Play, who: Sequence[Creature], amount: Amount, cause: str = "") -> None:
    changed = []
    for creature in play.table.among(ids_of(who)):
        points = min(amount_for(creature, amount), creature.sheet.temp_hp)
        now = replace(creature.sheet, temp_hp=creature.sheet.temp_hp - points)
        changed.append(replace(creature, sheet=now))
        play.log(f"{creature.name} {with_cause(f'loses {points} temp hp', cause)}: {now.health_and_temp}")
    play.put(*changed)
